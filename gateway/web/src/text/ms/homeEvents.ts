import type { Tellings } from '../telling';
import { home } from './home';

export const homeEvents: Tellings<'home'> = {
  'home.game_started': ['Permainan bermula', (e) => `Permainan ${e.name} bermula`],
  'home.game_renamed': [
    'Nama permainan ditukar',
    (e) => `Permainan ${e.was} dinamakan semula sebagai ${e.name}`,
  ],
  'home.game_ended': ['Permainan tamat', (e, s) => `Permainan ${s.name(e.session_id)} tamat`],
  'home.game_reopened': [
    'Permainan dibuka semula',
    (e, s) => `Permainan ${s.name(e.session_id)} dibuka semula`,
  ],
  'home.game_archived': [
    'Permainan diarkibkan',
    (e, s) => `Permainan ${s.name(e.session_id)} diarkibkan`,
  ],
  'home.game_restored': [
    'Permainan dipulihkan',
    (e, s) => `Permainan ${s.name(e.session_id)} dipulihkan dari arkib`,
  ],
  'home.player_joined': [
    'Pemain menyertai',
    (e, s) => `${s.name(e.player_id)} menyertai ${s.name(e.session_id)}`,
  ],
  'home.player_removed': [
    'Pemain dikeluarkan',
    (e, s) => `${s.name(e.player_id)} dikeluarkan dari ${s.name(e.session_id)}`,
  ],
  'home.bought_in': [
    'Buy-in',
    (e, s) => `${s.name(e.player_id)} membuat buy-in ${s.money(e.amount)}`,
  ],
  'home.buy_in_corrected': [
    'Buy-in dibetulkan',
    (e, s) =>
      `Buy-in ${s.name(e.player_id)} dibetulkan daripada ${s.money(e.was)} kepada ${s.money(e.amount)}`,
  ],
  'home.buy_in_voided': [
    'Buy-in dibatalkan',
    (e, s) => `Buy-in ${s.name(e.player_id)} sebanyak ${s.money(e.was)} dibatalkan`,
  ],
  'home.chips_lent': [
    'Pinjaman',
    (e, s) =>
      `${s.name(e.from_player_id)} meminjamkan cip bernilai ${s.money(e.amount)} kepada ${s.name(e.to_player_id)}`,
  ],
  'home.credit_corrected': [
    'Pinjaman dibetulkan',
    (e, s) =>
      `Pinjaman ${s.name(e.from_player_id)} kepada ${s.name(e.to_player_id)} dibetulkan daripada ${s.money(e.was)} kepada ${s.money(e.amount)}`,
  ],
  'home.credit_voided': [
    'Pinjaman dibatalkan',
    (e, s) =>
      `Pinjaman ${s.money(e.was)} daripada ${s.name(e.from_player_id)} kepada ${s.name(e.to_player_id)} dibatalkan`,
  ],
  'home.cashed_out': [
    'Cash-out',
    (e, s) =>
      `${s.name(e.player_id)} menunaikan cip bernilai ${s.money(e.chips)}, dengan bayaran ${s.money(e.payout)}`,
  ],
  'home.cash_out_undone': [
    'Cash-out dibuat asal',
    (e, s) => `Cash-out ${s.name(e.player_id)} sebanyak ${s.money(e.was)} dibuat asal`,
  ],
  'home.difference_shared': [
    'Selisih dikongsi',
    (e, s) =>
      `Selisih cip ${s.money(e.difference)} ${home.settlement.sharings[e.sharing].toLowerCase()}`,
  ],
  'home.sharing_withdrawn': [
    'Perkongsian ditarik balik',
    (e, s) => `Selisih cip ${s.name(e.session_id)} kembali kepada meja`,
  ],
  'home.banker_named': [
    'Bendahari dilantik',
    (e, s) => `${s.name(e.player_id)} menjadi bendahari ${s.name(e.session_id)}`,
  ],
  'home.banker_dismissed': [
    'Bendahari dilepaskan',
    (e, s) => `${s.name(e.player_id)} bukan lagi bendahari ${s.name(e.session_id)}`,
  ],
  'home.payment_recorded': [
    'Bayaran',
    (e, s) => `${s.name(e.from)} membayar ${s.money(e.amount)} kepada ${s.name(e.to)}`,
  ],
  'home.payment_voided': [
    'Bayaran dibatalkan',
    (e, s) =>
      `Bayaran ${s.money(e.was)} daripada ${s.name(e.from)} kepada ${s.name(e.to)} dibatalkan`,
  ],
  'home.ledger_imported': [
    'Lejar diimport',
    (e, s) => `${s.name(e.session_id)} diimport daripada lejar`,
  ],
  'home.results_merged': [
    'Keputusan digabungkan',
    (e, s) => `${s.name(e.player_id)} mengambil alih keputusan permainan rumah rekod pendua`,
  ],
};
