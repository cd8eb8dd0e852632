import type { cash, Refusal } from '@api';
import { because, isNobody, type Say, type Tellings } from '../telling';

const houseRules: Partial<Record<Refusal, string>> = {
  player_barred: 'larangan masuk',
  buyin_out_of_range: 'julat buy-in meja',
  must_bring_back: 'peraturan membawa semula cip',
  away_too_long: 'had masa meninggalkan meja',
};

const seat = (e: { table_id: string; seat: number }, s: Say) =>
  `kerusi ${e.seat} di meja ${s.name(e.table_id)}`;

function tableChanged({ table_id, setup, was }: cash.TableChanged, s: Say) {
  const table = s.name(table_id);
  if (setup.table_number !== was.table_number)
    return `Meja ${was.table_number} menjadi meja ${setup.table_number}`;
  if (setup.must_move_for && setup.must_move_for !== was.must_move_for)
    return `Meja ${table} menjadi meja wajib pindah bagi meja ${s.name(setup.must_move_for)}`;
  if (setup.dealer_id && setup.dealer_id !== was.dealer_id)
    return `${s.name(setup.dealer_id)} mula menjadi dealer di meja ${table}`;
  return `Meja ${table} diubah`;
}

export const cashEvents: Tellings<'cash'> = {
  'cash.table_added': ['Meja ditambah', (e) => `Meja ${e.table_number} ditambah`],
  'cash.table_removed': [
    'Meja dikeluarkan',
    (e, s) => `Meja ${s.name(e.table_id)} dikeluarkan dari bilik poker`,
  ],
  'cash.table_opened': [
    'Meja dibuka',
    (e, s) =>
      `Meja ${s.name(e.table_id)} dibuka ${e.automatic ? 'secara automatik ' : ''}untuk ${s.name(e.waitlist_id)}`,
  ],
  'cash.table_changed': ['Meja diubah', (e, s) => tableChanged(e, s)],
  'cash.table_breaking': [
    'Meja dibubarkan',
    (e, s) =>
      e.automatic
        ? `Meja ${s.name(e.table_id)} kurang pemain, lalu mula dibubarkan secara automatik`
        : `Meja ${s.name(e.table_id)} mula dibubarkan`,
  ],
  'cash.table_closed': ['Meja ditutup', (e, s) => `Meja ${s.name(e.table_id)} ditutup`],
  'cash.table_restored': [
    'Meja dipulihkan',
    (e, s) =>
      `Meja ${s.name(e.table_id)} ${{ open: 'dibuka', breaking: 'dibubarkan', closed: 'ditutup' }[e.status]} semula`,
  ],
  'cash.seat_held': [
    'Kerusi disimpan',
    (e, s) =>
      isNobody(e.player_id)
        ? `Kakitangan menempah ${seat(e, s)}`
        : {
            reservation: `${s.name(e.player_id)} mendapat tempahan ${seat(e, s)}`,
            call: `${s.name(e.player_id)} dipanggil ke ${seat(e, s)}${because(e.reason)}`,
            must_move: `${s.name(e.player_id)} wajib pindah ke ${seat(e, s)}`,
            seat_change: `${s.name(e.player_id)} ditawarkan ${seat(e, s)}`,
          }[e.kind],
  ],
  'cash.call_answered': [
    'Dalam perjalanan',
    (e, s) =>
      `${s.name(e.player_id)} dalam perjalanan ke ${seat(e, s)}, yang disimpan hingga ${s.time(e.until)}`,
  ],
  'cash.seat_released': [
    'Kerusi dilepaskan',
    (e, s) =>
      isNobody(e.player_id)
        ? `Tempahan ${seat(e, s)} tamat`
        : {
            taken: `${s.name(e.player_id)} mengambil ${seat(e, s)} yang disimpan`,
            lapsed: `${s.name(e.player_id)} tidak sempat tiba untuk ${seat(e, s)}`,
            passed: `${s.name(e.player_id)} menolak ${seat(e, s)}`,
            withdrawn: `Simpanan ${seat(e, s)} untuk ${s.name(e.player_id)} ditarik balik`,
          }[e.release],
  ],
  'cash.player_sat': ['Pemain duduk', (e, s) => `${s.name(e.player_id)} duduk di ${seat(e, s)}`],
  'cash.player_moved': [
    'Pemain berpindah',
    (e, s) =>
      e.from_table_id === e.table_id
        ? `${s.name(e.player_id)} berpindah dari kerusi ${e.from_seat} ke ${seat(e, s)}`
        : `${s.name(e.player_id)} berpindah dari meja ${s.name(e.from_table_id)} ke ${seat(e, s)}`,
  ],
  'cash.player_stood': [
    'Pemain meninggalkan meja',
    (e, s) => `${s.name(e.player_id)} meninggalkan ${seat(e, s)}`,
  ],
  'cash.session_resumed': [
    'Sesi disambung',
    (e, s) => `${s.name(e.player_id)} dikembalikan ke ${seat(e, s)}`,
  ],
  'cash.session_voided': [
    'Sesi dibatalkan',
    (e, s) => `Sesi ${s.name(e.player_id)} di meja ${s.name(e.table_id)} dibatalkan`,
  ],
  'cash.player_away': [
    'Pemain keluar sebentar',
    (e, s) =>
      e.was
        ? `${s.name(e.player_id)} dibenarkan keluar lebih lama`
        : `${s.name(e.player_id)} meninggalkan meja sebentar`,
  ],
  'cash.player_back': ['Pemain kembali', (e, s) => `${s.name(e.player_id)} kembali ke meja`],
  'cash.away_too_long': [
    'Keluar terlalu lama',
    (e, s) => `${s.name(e.player_id)} sudah terlalu lama meninggalkan meja`,
  ],
  'cash.rule_overridden': [
    'Peraturan kelab diketepikan',
    (e, s) =>
      `Pengurus mengetepikan ${houseRules[e.rule] ?? 'satu peraturan kelab'} untuk ${s.name(e.player_id)}: ${e.reason}`,
  ],
  'cash.seat_change_requested': [
    'Tukar kerusi diminta',
    (e, s) =>
      `${s.name(e.player_id)} meminta kerusi ${e.requested_seat ?? 'lain'} di meja ${s.name(e.table_id)}${because(e.reason)}`,
  ],
  'cash.seat_change_marked': [
    'Tukar kerusi diselesaikan',
    (e, s) =>
      ({
        pending: `Permintaan tukar kerusi ${s.name(e.player_id)} aktif semula`,
        fulfilled: `${s.name(e.player_id)} mendapat kerusi yang diminta`,
        cancelled: `Permintaan tukar kerusi ${s.name(e.player_id)} dibatalkan`,
      })[e.status],
  ],
  'cash.preferences_changed': [
    'Permainan pilihan diubah',
    (e, s) => `Permainan pilihan ${s.name(e.player_id)} diubah`,
  ],
};
