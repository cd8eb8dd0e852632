import type { wallet } from '@api';
import { count } from '../plural';
import { because, countedAs, type Counted, type Say, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

const units: Record<Counted, [one: string, many: string]> = {
  money: ['unit', 'units'],
  points: ['point', 'points'],
  stamps: ['stamp', 'stamps'],
  tokens: ['token', 'tokens'],
  chips: ['chip', 'chips'],
};

function rewards(e: wallet.RewardsChanged, s: Say) {
  const who = s.name(e.player_id);
  const what = count(Math.abs(e.count), ...units[countedAs(e.unit)]);
  if (e.reason === 'earned') return `${who} earned ${what}`;
  if (e.reason === 'payment') return `${who} spent ${what}`;
  if (e.reason === 'refund') return `${who} got ${what} back`;
  return e.count < 0 ? `${who} had ${what} taken back` : `${who} was given ${what}`;
}

function bonus(e: wallet.BonusGranted, s: Say) {
  const until = e.expires_at ? ` until ${s.moment(e.expires_at)}` : '';
  return [
    e.amount > 0 && `${s.money(e.amount)} of bonus credit${until}`,
    e.tokens > 0 && count(e.tokens, ...units.tokens),
  ]
    .filter(Boolean)
    .join(' and ');
}

export const walletEvents: Tellings<'wallet'> = {
  'wallet.deposited': [
    'Top-up',
    (e, s) => `${s.name(e.player_id)} topped up ${s.money(e.amount)} ${paidBy[e.method]}`,
  ],
  'wallet.deposit_refunded': [
    'Top-up refunded',
    (e, s) =>
      e.paid_out === e.amount
        ? `${s.name(e.player_id)} was refunded ${s.money(e.amount)} of a top-up${approved(e, s)}${because(e.reason)}`
        : `${s.name(e.player_id)} was refunded ${s.money(e.paid_out)} for ${s.money(e.amount)} of a top-up, as bonus had been spent${approved(e, s)}${because(e.reason)}`,
  ],
  'wallet.bonus_granted': [
    'Bonus given',
    (e, s) =>
      e.deposit_id
        ? `${s.name(e.player_id)}’s top-up earned ${bonus(e, s)}`
        : `${s.name(e.player_id)} was given ${bonus(e, s)}${approved(e, s)}${because(e.reason)}`,
  ],
  'wallet.bonus_expired': [
    'Bonus expired',
    (e, s) => `${s.money(e.amount)} of ${s.name(e.player_id)}’s bonus credit expired`,
  ],
  'wallet.credit_spent': [
    'Paid from a wallet',
    (e, s) => `${s.name(e.player_id)} paid ${s.money(e.amount)} from their wallet`,
  ],
  'wallet.credit_returned': [
    'Refunded to a wallet',
    (e, s) => `${s.money(e.amount)} went back to ${s.name(e.player_id)}’s wallet`,
  ],
  'wallet.rewards_changed': [
    'Points, stamps or tokens',
    (e, s) => rewards(e, s) + approved(e, s) + because(e.note),
  ],
  'wallet.wallets_merged': [
    'Wallets merged',
    (e, s) => `${s.name(e.player_id)} took over a duplicate’s wallet`,
  ],
  'wallet.deposit_untied': [
    'Top-up bonus taken back',
    (e, s) =>
      `${s.name(e.player_id)} freed ${s.money(e.amount)} of a top-up, and lost ${s.money(e.bonus_taken_back + e.withheld)} of its bonus`,
  ],
  'wallet.deposit_tied_again': [
    'Top-up bonus given back',
    (e, s) => `${s.name(e.player_id)} got back ${s.money(e.bonus + e.base)} of a top-up’s bonus`,
  ],
  'wallet.rakeback_paid': [
    'Rakeback paid',
    (e, s) => `${s.name(e.player_id)} was paid ${s.money(e.amount)} of rakeback`,
  ],
  'wallet.withdrawn': [
    'Wallet paid out',
    (e, s) =>
      `${s.name(e.player_id)} withdrew ${s.money(e.amount)} from their wallet ${paidBy[e.method]}${approved(e, s)}${because(e.reason)}`,
  ],
};
