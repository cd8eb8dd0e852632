import type { wallet } from '@api';
import { count } from '../plural';
import { because, countedAs, type Counted, type Say, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

const units: Record<Counted, [one: string, many: string]> = {
  money: ['unidad', 'unidades'],
  points: ['punto', 'puntos'],
  stamps: ['sello', 'sellos'],
  tokens: ['token', 'tokens'],
  chips: ['ficha', 'fichas'],
};

function rewards(e: wallet.RewardsChanged, s: Say) {
  const who = s.name(e.player_id);
  const what = count(Math.abs(e.count), ...units[countedAs(e.unit)]);
  if (e.reason === 'earned') return `${who} ganó ${what}`;
  if (e.reason === 'payment') return `${who} gastó ${what}`;
  if (e.reason === 'refund') return `${who} recuperó ${what}`;
  return e.count < 0 ? `La casa le retiró ${what} a ${who}` : `${who} recibió ${what}`;
}

function bonus(e: wallet.BonusGranted, s: Say) {
  const until = e.expires_at ? ` hasta el ${s.moment(e.expires_at)}` : '';
  return [
    e.amount > 0 && `${s.money(e.amount)} de bono${until}`,
    e.tokens > 0 && count(e.tokens, ...units.tokens),
  ]
    .filter(Boolean)
    .join(' y ');
}

export const walletEvents: Tellings<'wallet'> = {
  'wallet.deposited': [
    'Recarga',
    (e, s) => `${s.name(e.player_id)} recargó ${s.money(e.amount)} ${paidBy[e.method]}`,
  ],
  'wallet.deposit_refunded': [
    'Recarga reembolsada',
    (e, s) =>
      e.paid_out === e.amount
        ? `${s.name(e.player_id)} recuperó ${s.money(e.amount)} de una recarga${approved(e, s)}${because(e.reason)}`
        : `${s.name(e.player_id)} cobró ${s.money(e.paid_out)} por ${s.money(e.amount)} de una recarga, porque ya había gastado bono${approved(e, s)}${because(e.reason)}`,
  ],
  'wallet.bonus_granted': [
    'Bono concedido',
    (e, s) =>
      e.deposit_id
        ? `La recarga de ${s.name(e.player_id)} le dio ${bonus(e, s)}`
        : `${s.name(e.player_id)} recibió ${bonus(e, s)}${approved(e, s)}${because(e.reason)}`,
  ],
  'wallet.bonus_expired': [
    'Bono caducado',
    (e, s) => `Caducó un bono de ${s.money(e.amount)} de ${s.name(e.player_id)}`,
  ],
  'wallet.credit_spent': [
    'Pago con el monedero',
    (e, s) => `${s.name(e.player_id)} pagó ${s.money(e.amount)} con su monedero`,
  ],
  'wallet.credit_returned': [
    'Reembolso al monedero',
    (e, s) => `${s.name(e.player_id)} recuperó ${s.money(e.amount)} en su monedero`,
  ],
  'wallet.rewards_changed': [
    'Puntos, sellos o tokens',
    (e, s) => rewards(e, s) + approved(e, s) + because(e.note),
  ],
  'wallet.wallets_merged': [
    'Monederos fusionados',
    (e, s) => `${s.name(e.player_id)} se quedó con el monedero de un duplicado`,
  ],
  'wallet.deposit_untied': [
    'Bono de recarga retirado',
    (e, s) =>
      `${s.name(e.player_id)} liberó ${s.money(e.amount)} de una recarga y perdió ${s.money(e.bonus_taken_back + e.withheld)} de su bono`,
  ],
  'wallet.deposit_tied_again': [
    'Bono de recarga devuelto',
    (e, s) =>
      `${s.name(e.player_id)} recuperó ${s.money(e.bonus + e.base)} del bono de una recarga`,
  ],
  'wallet.rakeback_paid': [
    'Rakeback pagado',
    (e, s) => `${s.name(e.player_id)} recibió ${s.money(e.amount)} de rakeback`,
  ],
  'wallet.withdrawn': [
    'Retirada del monedero',
    (e, s) =>
      `${s.name(e.player_id)} retiró ${s.money(e.amount)} de su monedero ${paidBy[e.method]}${approved(e, s)}${because(e.reason)}`,
  ],
};
