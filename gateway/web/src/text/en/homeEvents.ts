import type { Tellings } from '../telling';
import { home } from './home';

export const homeEvents: Tellings<'home'> = {
  'home.game_started': ['Game started', (e) => `The game ${e.name} started`],
  'home.game_renamed': ['Game renamed', (e) => `The game ${e.was} was renamed ${e.name}`],
  'home.game_ended': ['Game ended', (e, s) => `The game ${s.name(e.session_id)} ended`],
  'home.game_reopened': [
    'Game reopened',
    (e, s) => `The game ${s.name(e.session_id)} was reopened`,
  ],
  'home.game_archived': [
    'Game archived',
    (e, s) => `The game ${s.name(e.session_id)} was archived`,
  ],
  'home.game_restored': [
    'Game restored',
    (e, s) => `The game ${s.name(e.session_id)} was restored from the archive`,
  ],
  'home.player_joined': [
    'Player joined',
    (e, s) => `${s.name(e.player_id)} joined ${s.name(e.session_id)}`,
  ],
  'home.player_removed': [
    'Player taken out',
    (e, s) => `${s.name(e.player_id)} was taken out of ${s.name(e.session_id)}`,
  ],
  'home.bought_in': [
    'Buy-in',
    (e, s) => `${s.name(e.player_id)} bought in for ${s.money(e.amount)}`,
  ],
  'home.buy_in_corrected': [
    'Buy-in corrected',
    (e, s) =>
      `${s.name(e.player_id)}’s buy-in of ${s.money(e.was)} was corrected to ${s.money(e.amount)}`,
  ],
  'home.buy_in_voided': [
    'Buy-in voided',
    (e, s) => `${s.name(e.player_id)}’s buy-in of ${s.money(e.was)} was voided`,
  ],
  'home.chips_lent': [
    'Loan',
    (e, s) =>
      `${s.name(e.from_player_id)} lent ${s.name(e.to_player_id)} ${s.money(e.amount)} in chips`,
  ],
  'home.credit_corrected': [
    'Loan corrected',
    (e, s) =>
      `${s.name(e.from_player_id)}’s loan of ${s.money(e.was)} to ${s.name(e.to_player_id)} was corrected to ${s.money(e.amount)}`,
  ],
  'home.credit_voided': [
    'Loan voided',
    (e, s) =>
      `${s.name(e.from_player_id)}’s loan of ${s.money(e.was)} to ${s.name(e.to_player_id)} was voided`,
  ],
  'home.cashed_out': [
    'Cash-out',
    (e, s) =>
      `${s.name(e.player_id)} cashed out ${s.money(e.chips)} in chips, for a payout of ${s.money(e.payout)}`,
  ],
  'home.cash_out_undone': [
    'Cash-out undone',
    (e, s) => `${s.name(e.player_id)}’s cash-out of ${s.money(e.was)} was undone`,
  ],
  'home.difference_shared': [
    'Difference shared',
    (e, s) =>
      `A chip difference of ${s.money(e.difference)} was ${home.settlement.sharings[e.sharing].toLowerCase()}`,
  ],
  'home.sharing_withdrawn': [
    'Sharing withdrawn',
    (e, s) => `The chip difference of ${s.name(e.session_id)} went back to the table`,
  ],
  'home.banker_named': [
    'Banker named',
    (e, s) => `${s.name(e.player_id)} became the banker of ${s.name(e.session_id)}`,
  ],
  'home.banker_dismissed': [
    'Banker dismissed',
    (e, s) => `${s.name(e.player_id)} stopped being the banker of ${s.name(e.session_id)}`,
  ],
  'home.payment_recorded': [
    'Payment',
    (e, s) => `${s.name(e.from)} paid ${s.money(e.amount)} to ${s.name(e.to)}`,
  ],
  'home.payment_voided': [
    'Payment voided',
    (e, s) =>
      `The payment of ${s.money(e.was)} from ${s.name(e.from)} to ${s.name(e.to)} was voided`,
  ],
  'home.ledger_imported': [
    'Ledger imported',
    (e, s) => `${s.name(e.session_id)} was imported from a ledger`,
  ],
  'home.results_merged': [
    'Results merged',
    (e, s) => `${s.name(e.player_id)} took over a duplicate’s home game results`,
  ],
};
