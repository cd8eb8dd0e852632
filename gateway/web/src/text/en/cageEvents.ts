import type { cage } from '@api';
import { isNobody, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const slipKinds: Record<cage.SlipKind, string> = {
  buy_in: 'Buy-in',
  cash_out: 'Cash-out',
  sale: 'Chip sale',
  redemption: 'Redemption',
  fill: 'Fill',
  credit: 'Credit',
  from_safe: 'From the safe',
  to_safe: 'To the safe',
  jackpot: 'Jackpot payout',
  count: 'Count',
};

const tenders: Record<cage.Tender, string> = {
  cash: 'in cash',
  chips: 'in chips',
  wallet: 'from their wallet',
};

const customer = (id: string, s: Say) => (isNobody(id) ? 'a walk-in customer' : s.name(id));

const float = (e: Record<'cash' | 'chips', number>, s: Say) =>
  (['cash', 'chips'] as const)
    .filter((tender) => e[tender] > 0)
    .map((tender) => `${s.money(e[tender])} ${tenders[tender]}`)
    .join(' and ');

export const cageEvents: Tellings<'cage'> = {
  'cage.bought_in': [
    'Buy-in at a table',
    (e, s) =>
      ({
        buyin: `${s.name(e.player_id)} bought in for ${s.money(e.amount)} ${tenders[e.tender]}`,
        rebuy: `${s.name(e.player_id)} rebought for ${s.money(e.amount)} ${tenders[e.tender]}`,
        addon: `${s.name(e.player_id)} added on ${s.money(e.amount)} ${tenders[e.tender]}`,
      })[e.type],
  ],
  'cage.cashed_out': [
    'Cash-out from a table',
    (e, s) =>
      ({
        cash: `${s.name(e.player_id)} cashed out ${s.money(e.amount)}`,
        chips: `${s.name(e.player_id)} left with ${s.money(e.amount)} in chips`,
        wallet: `${s.name(e.player_id)} cashed out ${s.money(e.amount)} into their wallet`,
      })[e.tender] + approved(e, s),
  ],
  'cage.chips_sold': [
    'Chips sold',
    (e, s) => `The cage sold ${s.money(e.amount)} in chips to ${customer(e.player_id, s)}`,
  ],
  'cage.chips_redeemed': [
    'Chips redeemed',
    (e, s) => `The cage redeemed ${s.money(e.amount)} in chips for ${customer(e.player_id, s)}`,
  ],
  'cage.table_filled': [
    'Table fill',
    (e, s) => `Table ${s.name(e.table_id)} was filled with ${s.money(e.amount)} in chips`,
  ],
  'cage.table_credited': [
    'Table credit',
    (e, s) => `Table ${s.name(e.table_id)} returned ${s.money(e.amount)} in chips`,
  ],
  'cage.taken_from_safe': [
    'Taken from the safe',
    (e, s) => `The cage took ${float(e, s)} from the safe`,
  ],
  'cage.sent_to_safe': ['Sent to the safe', (e, s) => `The cage sent ${float(e, s)} to the safe`],
  'cage.jackpot_paid': [
    'Jackpot paid',
    (e, s) =>
      `${s.name(e.player_id)} was paid ${s.money(e.amount)} ${tenders[e.tender]} from the jackpot`,
  ],
  'cage.cage_counted': [
    'Cage counted',
    (e, s) =>
      e.cash_variance === 0 && e.chip_variance === 0
        ? `The cage counted ${s.money(e.cash)} in cash and ${s.money(e.chips)} in chips, with no variance`
        : `The cage counted ${s.money(e.cash)} in cash (variance ${s.signed(e.cash_variance)}) and ${s.money(e.chips)} in chips (variance ${s.signed(e.chip_variance)})`,
  ],
  'cage.slip_voided': [
    'Slip voided',
    (e, s) =>
      (isNobody(e.player_id)
        ? `A slip for ${s.money(e.amount)} was voided (${slipKinds[e.kind].toLowerCase()})`
        : `${s.name(e.player_id)}’s slip for ${s.money(e.amount)} was voided (${slipKinds[e.kind].toLowerCase()})`) +
      approved(e, s),
  ],
};
