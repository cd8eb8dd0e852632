import type { hall } from '@api';
import { because, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const marks: Record<hall.TableStatus, string> = {
  available: 'boleh digunakan semula',
  occupied: 'ditanda sedang digunakan',
  checkedout: 'ditanda sudah dibayar',
  inactive: 'dinyahaktifkan',
  maintenance: 'ditutup untuk penyelenggaraan',
};

const span = (start: string, stop: string | null, s: Say) =>
  stop ? `${s.time(start)}–${s.time(stop)}` : s.time(start);

export const hallEvents: Tellings<'hall'> = {
  'hall.tariff_saved': [
    'Tarif disimpan',
    (e, s) => `Tarif ${e.name} disimpan pada ${s.money(e.tariff.hourly_rate)} sejam`,
  ],
  'hall.package_saved': [
    'Pakej disimpan',
    (e, s) =>
      `Pakej ${e.name} disimpan: ${e.package.minutes} min dengan harga ${s.money(e.package.price)}`,
  ],
  'hall.table_saved': ['Meja dewan disediakan', (e) => `Meja ${e.setup.name} disediakan`],
  'hall.table_marked': [
    'Status meja dewan',
    (e, s) => `Meja ${s.name(e.table_id)} ${marks[e.status]}${because(e.note)}`,
  ],
  'hall.session_started': [
    'Meja dimulakan',
    (e, s) =>
      `Meja ${s.name(e.table_id)} dimulakan untuk ${e.player_id ? s.name(e.player_id) : 'pelanggan biasa'}`,
  ],
  'hall.session_paused': ['Meja dijeda', (e, s) => `Meja ${s.name(e.table_id)} dijeda`],
  'hall.session_resumed': [
    'Meja disambung',
    (e, s) => `Meja ${s.name(e.table_id)} disambung semula`,
  ],
  'hall.session_moved': [
    'Permainan dipindahkan',
    (e, s) =>
      `Permainan berpindah dari meja ${s.name(e.from_table_id)} ke meja ${s.name(e.table_id)}`,
  ],
  'hall.member_attached': [
    'Ahli dipautkan',
    (e, s) => `${s.name(e.player_id)} menjadi ahli bagi meja ${s.name(e.table_id)}`,
  ],
  'hall.player_added': [
    'Pemain menyertai meja dewan',
    (e, s) => `${s.name(e.player_id)} menyertai meja ${s.name(e.table_id)}`,
  ],
  'hall.player_removed': [
    'Pemain meninggalkan meja dewan',
    (e, s) => `${s.name(e.player_id)} meninggalkan meja ${s.name(e.table_id)}`,
  ],
  'hall.package_sold': [
    'Pakej dijual',
    (e, s) =>
      `Meja ${s.name(e.table_id)} mengambil pakej ${e.name} dengan harga ${s.money(e.package.price)}`,
  ],
  'hall.countdown_ran_out': ['Masa tamat', (e, s) => `Masa meja ${s.name(e.table_id)} telah tamat`],
  'hall.meter_started': [
    'Caj ikut masa bermula',
    (e, s) => `Meja ${s.name(e.table_id)} mula dicaj ikut masa`,
  ],
  'hall.session_stopped': [
    'Meja dihentikan',
    (e, s) =>
      e.charge === 0
        ? `Meja ${s.name(e.table_id)} dihentikan, tanpa caj`
        : `Meja ${s.name(e.table_id)} dihentikan, dengan caj ${s.money(e.charge)}`,
  ],
  'hall.session_forced_to_end': [
    'Meja ditamatkan tanpa bil',
    (e, s) =>
      `Meja ${s.name(e.table_id)} ditamatkan tanpa bil, dan ${s.money(e.charge)} tidak dikutip${approved(e, s)}${because(e.reason)}`,
  ],
  'hall.session_reopened': [
    'Meja dibuka semula',
    (e, s) => `Meja ${s.name(e.table_id)} kembali bermain`,
  ],
  'hall.times_corrected': [
    'Masa dibetulkan',
    (e, s) =>
      `Masa meja ${s.name(e.table_id)} dibetulkan daripada ${span(e.was_started_at, e.was_stopped_at, s)} kepada ${span(e.started_at, e.stopped_at, s)}${approved(e, s)}${because(e.reason)}`,
  ],
};
