import type { tournament } from '@api';
import { because, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const statuses: Record<tournament.Status, string> = {
  registering: 'menerima penyertaan dan belum bermula',
  running: 'sedang berlangsung',
  bagged: 'ditangguhkan ke hari berikutnya',
  finished: 'telah tamat',
  cancelled: 'dibatalkan',
};

const changes: Record<tournament.ClockAction, string> = {
  pause: 'jam dijeda',
  resume: 'jam disambung',
  jump: 'jam dialih',
  hand_for_hand: 'permainan tangan demi tangan bermula',
  next_hand: 'tangan seterusnya diumumkan',
  full_play: 'permainan tangan demi tangan tamat',
};

const tickets: Record<tournament.TicketKind, string> = {
  entry: 'penyertaan',
  reentry: 'penyertaan semula',
  rebuy: 'rebuy',
  addon: 'add-on',
};

const deals: Record<tournament.DealMethod, string> = {
  icm: 'mengikut ICM',
  chip_chop: 'mengikut cip',
  even: 'sama rata',
  custom: 'mengikut jumlah sendiri',
};

const names = (ids: string[], s: Say) => ids.map((id) => s.name(id)).join(', ');

export const tournamentEvents: Tellings<'formats' | 'tournament'> = {
  'formats.part_saved': [
    'Bahagian kejohanan disimpan',
    (e) => `Bahagian kejohanan ${e.name} disimpan`,
  ],
  'formats.part_removed': [
    'Bahagian kejohanan dibuang',
    (e) => `Bahagian kejohanan ${e.name} dibuang`,
  ],
  'formats.template_saved': [
    'Templat kejohanan disimpan',
    (e) => `Templat kejohanan ${e.name} disimpan`,
  ],
  'formats.template_removed': [
    'Templat kejohanan dibuang',
    (e) => `Templat kejohanan ${e.name} dibuang`,
  ],
  'formats.season_saved': ['Musim disimpan', (e) => `Musim ${e.name} disimpan`],
  'tournament.tournament_added': [
    'Kejohanan disediakan',
    (e) => `Kejohanan ${e.setup.name} disediakan`,
  ],
  'tournament.tournament_changed': [
    'Kejohanan diubah',
    (e, s) => `Tetapan ${s.name(e.tournament_id)} diubah`,
  ],
  'tournament.status_changed': [
    'Kejohanan bermula atau berhenti',
    (e, s) => `${s.name(e.tournament_id)} ${statuses[e.status]}`,
  ],
  'tournament.tournament_cancelled': [
    'Kejohanan dibatalkan',
    (e, s) => `${s.name(e.tournament_id)} dibatalkan${approved(e, s)}${because(e.reason)}`,
  ],
  'tournament.clock_set': [
    'Jam kejohanan dilaras',
    (e, s) => `${s.name(e.tournament_id)}, tahap ${e.level}: ${changes[e.change]}`,
  ],
  'tournament.step_began': [
    'Tahap atau rehat bermula',
    (e, s) =>
      e.is_break
        ? `${s.name(e.tournament_id)} berehat selepas tahap ${e.level}`
        : `${s.name(e.tournament_id)} mencapai tahap ${e.level}`,
  ],
  'tournament.overlay_changed': [
    'Tambahan jaminan berubah',
    (e, s) =>
      `Kelab kini menambah ${s.money(e.overlay)} untuk memenuhi jaminan ${s.name(e.tournament_id)}`,
  ],
  'tournament.player_entered': [
    'Penyertaan kejohanan',
    (e, s) => `${s.name(e.player_id)} menyertai ${s.name(e.tournament_id)}`,
  ],
  'tournament.entry_withdrawn': [
    'Penyertaan ditarik balik',
    (e, s) => `Penyertaan ${s.name(e.player_id)} dalam ${s.name(e.tournament_id)} ditarik balik`,
  ],
  'tournament.ticket_sold': [
    'Tiket kejohanan dijual',
    (e, s) =>
      `${s.name(e.player_id)} membayar ${s.money(e.amount)} untuk ${tickets[e.kind]} dengan ${e.chips} cip dalam ${s.name(e.tournament_id)}`,
  ],
  'tournament.ticket_refunded': [
    'Tiket kejohanan dibayar balik',
    (e, s) =>
      `${s.name(e.player_id)} dibayar balik ${s.money(e.amount)} untuk ${tickets[e.kind]} dalam ${s.name(e.tournament_id)}${approved(e, s)}`,
  ],
  'tournament.chips_counted': [
    'Timbunan cip dikira',
    (e, s) => `${s.name(e.player_id)} mempunyai ${e.chips} cip dalam ${s.name(e.tournament_id)}`,
  ],
  'tournament.table_opened': [
    'Meja kejohanan dibuka',
    (e, s) => `Meja ${e.table_number} dibuka untuk ${s.name(e.tournament_id)}`,
  ],
  'tournament.table_broken': [
    'Meja kejohanan dibubarkan',
    (e, s) => `Meja ${e.table_number} dalam ${s.name(e.tournament_id)} dibubarkan`,
  ],
  'tournament.table_restored': [
    'Meja kejohanan dipulihkan',
    (e, s) => `Meja ${e.table_number} dalam ${s.name(e.tournament_id)} dipulihkan`,
  ],
  'tournament.table_closed': [
    'Meja kejohanan ditutup',
    (e, s) => `Meja ${e.table_number} dalam ${s.name(e.tournament_id)} ditutup`,
  ],
  'tournament.break_order_set': [
    'Urutan pembubaran ditetapkan',
    (e, s) =>
      `Meja dalam ${s.name(e.tournament_id)} akan dibubarkan mengikut urutan ${e.tables.join(', ')}`,
  ],
  'tournament.player_seated': [
    'Duduk dalam kejohanan',
    (e, s) =>
      e.drawn
        ? `${s.name(e.player_id)} mendapat undian kerusi ${e.seat} di meja ${e.table_number} dalam ${s.name(e.tournament_id)}`
        : `${s.name(e.player_id)} duduk di kerusi ${e.seat} di meja ${e.table_number} dalam ${s.name(e.tournament_id)}`,
  ],
  'tournament.player_unseated': [
    'Kerusi kejohanan dilepaskan',
    (e, s) => `${s.name(e.player_id)} melepaskan kerusinya dalam ${s.name(e.tournament_id)}`,
  ],
  'tournament.seats_redrawn': [
    'Kerusi diundi semula',
    (e, s) => `Kerusi dalam ${s.name(e.tournament_id)} diundi semula`,
  ],
  'tournament.players_busted': [
    'Penyingkiran',
    (e, s) =>
      `${names(e.player_ids, s)} tersingkir daripada ${s.name(e.tournament_id)}, tinggal ${e.remaining}`,
  ],
  'tournament.bust_undone': [
    'Penyingkiran dibuat asal',
    (e, s) =>
      `Penyingkiran ${names(e.player_ids, s)} daripada ${s.name(e.tournament_id)} dibuat asal`,
  ],
  'tournament.bust_reworked': [
    'Bounty dikira semula',
    (e, s) =>
      `Bounty ke atas ${names(e.player_ids, s)} dalam ${s.name(e.tournament_id)} dikira semula`,
  ],
  'tournament.deal_made': [
    'Perjanjian dibuat',
    (e, s) =>
      `Pemain terakhir ${s.name(e.tournament_id)} berjanji membahagi hadiah ${deals[e.method]}${approved(e, s)}`,
  ],
  'tournament.deal_undone': [
    'Perjanjian dibuat asal',
    (e, s) => `Perjanjian dalam ${s.name(e.tournament_id)} dibuat asal${approved(e, s)}`,
  ],
  'tournament.winnings_paid': [
    'Kemenangan dibayar',
    (e, s) =>
      e.amount < 0
        ? `${s.name(e.player_id)} memulangkan ${s.money(-e.amount)} daripada kemenangannya dalam ${s.name(e.tournament_id)}`
        : `${s.name(e.player_id)} dibayar ${s.money(e.amount)} daripada ${s.name(e.tournament_id)}`,
  ],
  'tournament.payout_voided': [
    'Bayaran kemenangan dibatalkan',
    (e, s) =>
      `Bayaran ${s.money(e.amount)} kepada ${s.name(e.player_id)} daripada ${s.name(e.tournament_id)} dibatalkan${approved(e, s)}`,
  ],
};
