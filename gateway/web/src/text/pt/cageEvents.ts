import type { cage } from '@api';
import { isNobody, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const slipKinds: Record<cage.SlipKind, string> = {
  buy_in: 'Buy-in',
  cash_out: 'Cash-out',
  sale: 'Venda de fichas',
  redemption: 'Resgate',
  fill: 'Reposição',
  credit: 'Devolução',
  from_safe: 'Retirada do cofre',
  to_safe: 'Envio ao cofre',
  jackpot: 'Pagamento de jackpot',
  count: 'Contagem',
};

const tenders: Record<cage.Tender, string> = {
  cash: 'em dinheiro',
  chips: 'em fichas',
  wallet: 'com a carteira',
};

const customer = (id: string, s: Say) => (isNobody(id) ? 'um cliente avulso' : s.name(id));

const float = (e: Record<'cash' | 'chips', number>, s: Say) =>
  (['cash', 'chips'] as const)
    .filter((tender) => e[tender] > 0)
    .map((tender) => `${s.money(e[tender])} ${tenders[tender]}`)
    .join(' e ');

export const cageEvents: Tellings<'cage'> = {
  'cage.bought_in': [
    'Buy-in na mesa',
    (e, s) =>
      ({
        buyin: `${s.name(e.player_id)} fez um buy-in de ${s.money(e.amount)} ${tenders[e.tender]}`,
        rebuy: `${s.name(e.player_id)} fez um rebuy de ${s.money(e.amount)} ${tenders[e.tender]}`,
        addon: `${s.name(e.player_id)} fez um add-on de ${s.money(e.amount)} ${tenders[e.tender]}`,
      })[e.type],
  ],
  'cage.cashed_out': [
    'Cash-out na mesa',
    (e, s) =>
      ({
        cash: `${s.name(e.player_id)} fez um cash-out de ${s.money(e.amount)}`,
        chips: `${s.name(e.player_id)} saiu com ${s.money(e.amount)} em fichas`,
        wallet: `${s.name(e.player_id)} fez um cash-out de ${s.money(e.amount)} para a carteira`,
      })[e.tender] + approved(e, s),
  ],
  'cage.chips_sold': [
    'Venda de fichas',
    (e, s) => `O caixa vendeu ${s.money(e.amount)} em fichas para ${customer(e.player_id, s)}`,
  ],
  'cage.chips_redeemed': [
    'Resgate de fichas',
    (e, s) => `O caixa resgatou ${s.money(e.amount)} em fichas de ${customer(e.player_id, s)}`,
  ],
  'cage.table_filled': [
    'Reposição de mesa',
    (e, s) => `A mesa ${s.name(e.table_id)} recebeu ${s.money(e.amount)} em fichas`,
  ],
  'cage.table_credited': [
    'Devolução de mesa',
    (e, s) => `A mesa ${s.name(e.table_id)} devolveu ${s.money(e.amount)} em fichas`,
  ],
  'cage.taken_from_safe': [
    'Retirada do cofre',
    (e, s) => `O caixa retirou ${float(e, s)} do cofre`,
  ],
  'cage.sent_to_safe': ['Envio ao cofre', (e, s) => `O caixa enviou ${float(e, s)} ao cofre`],
  'cage.jackpot_paid': [
    'Jackpot pago',
    (e, s) => `${s.name(e.player_id)} recebeu ${s.money(e.amount)} ${tenders[e.tender]} do jackpot`,
  ],
  'cage.cage_counted': [
    'Contagem do caixa',
    (e, s) =>
      e.cash_variance === 0 && e.chip_variance === 0
        ? `O caixa contou ${s.money(e.cash)} em dinheiro e ${s.money(e.chips)} em fichas, sem diferença`
        : `O caixa contou ${s.money(e.cash)} em dinheiro (diferença de ${s.signed(e.cash_variance)}) e ${s.money(e.chips)} em fichas (diferença de ${s.signed(e.chip_variance)})`,
  ],
  'cage.slip_voided': [
    'Comprovante anulado',
    (e, s) =>
      (isNobody(e.player_id)
        ? `Um comprovante de ${s.money(e.amount)} foi anulado (${slipKinds[e.kind].toLowerCase()})`
        : `O comprovante de ${s.name(e.player_id)}, de ${s.money(e.amount)}, foi anulado (${slipKinds[e.kind].toLowerCase()})`) +
      approved(e, s),
  ],
};
