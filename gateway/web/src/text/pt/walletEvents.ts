import type { wallet } from '@api';
import { count } from '../plural';
import { because, countedAs, type Counted, type Say, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

const units: Record<Counted, [one: string, many: string]> = {
  money: ['unidade', 'unidades'],
  points: ['ponto', 'pontos'],
  stamps: ['selo', 'selos'],
  tokens: ['token', 'tokens'],
  chips: ['ficha', 'fichas'],
};

function rewards(e: wallet.RewardsChanged, s: Say) {
  const who = s.name(e.player_id);
  const what = count(Math.abs(e.count), ...units[countedAs(e.unit)]);
  if (e.reason === 'earned') return `${who} ganhou ${what}`;
  if (e.reason === 'payment') return `${who} usou ${what}`;
  if (e.reason === 'refund') return `${who} recebeu ${what} de volta`;
  return e.count < 0 ? `A casa retirou ${what} de ${who}` : `${who} recebeu ${what}`;
}

function bonus(e: wallet.BonusGranted, s: Say) {
  const until = e.expires_at ? ` até ${s.moment(e.expires_at)}` : '';
  return [
    e.amount > 0 && `${s.money(e.amount)} de bônus${until}`,
    e.tokens > 0 && count(e.tokens, ...units.tokens),
  ]
    .filter(Boolean)
    .join(' e ');
}

export const walletEvents: Tellings<'wallet'> = {
  'wallet.deposited': [
    'Recarga',
    (e, s) => `${s.name(e.player_id)} fez uma recarga de ${s.money(e.amount)} ${paidBy[e.method]}`,
  ],
  'wallet.deposit_refunded': [
    'Recarga reembolsada',
    (e, s) =>
      e.paid_out === e.amount
        ? `${s.name(e.player_id)} recebeu de volta ${s.money(e.amount)} de uma recarga${approved(e, s)}${because(e.reason)}`
        : `${s.name(e.player_id)} recebeu ${s.money(e.paid_out)} por ${s.money(e.amount)} de uma recarga, pois já tinha usado bônus${approved(e, s)}${because(e.reason)}`,
  ],
  'wallet.bonus_granted': [
    'Bônus concedido',
    (e, s) =>
      e.deposit_id
        ? `A recarga de ${s.name(e.player_id)} rendeu ${bonus(e, s)}`
        : `${s.name(e.player_id)} recebeu ${bonus(e, s)}${approved(e, s)}${because(e.reason)}`,
  ],
  'wallet.bonus_expired': [
    'Bônus expirado',
    (e, s) => `Um bônus de ${s.money(e.amount)} de ${s.name(e.player_id)} expirou`,
  ],
  'wallet.credit_spent': [
    'Pagamento com a carteira',
    (e, s) => `${s.name(e.player_id)} pagou ${s.money(e.amount)} com a carteira`,
  ],
  'wallet.credit_returned': [
    'Reembolso na carteira',
    (e, s) => `${s.name(e.player_id)} recebeu ${s.money(e.amount)} de volta na carteira`,
  ],
  'wallet.rewards_changed': [
    'Pontos, selos ou tokens',
    (e, s) => rewards(e, s) + approved(e, s) + because(e.note),
  ],
  'wallet.wallets_merged': [
    'Carteiras unidas',
    (e, s) => `${s.name(e.player_id)} ficou com a carteira de um cadastro duplicado`,
  ],
  'wallet.deposit_untied': [
    'Bônus de recarga retirado',
    (e, s) =>
      `${s.name(e.player_id)} liberou ${s.money(e.amount)} de uma recarga e perdeu ${s.money(e.bonus_taken_back + e.withheld)} do bônus`,
  ],
  'wallet.deposit_tied_again': [
    'Bônus de recarga devolvido',
    (e, s) =>
      `${s.name(e.player_id)} recuperou ${s.money(e.bonus + e.base)} do bônus de uma recarga`,
  ],
  'wallet.rakeback_paid': [
    'Rakeback pago',
    (e, s) => `${s.name(e.player_id)} recebeu ${s.money(e.amount)} de rakeback`,
  ],
  'wallet.withdrawn': [
    'Saque da carteira',
    (e, s) =>
      `${s.name(e.player_id)} sacou ${s.money(e.amount)} da carteira ${paidBy[e.method]}${approved(e, s)}${because(e.reason)}`,
  ],
};
