import type { cage } from '@api';
import { isNobody, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const slipKinds: Record<cage.SlipKind, string> = {
  buy_in: 'Compra',
  cash_out: 'Retirada',
  sale: 'Venta de fichas',
  redemption: 'Canje',
  fill: 'Reposición',
  credit: 'Devolución',
  from_safe: 'De la caja fuerte',
  to_safe: 'A la caja fuerte',
  jackpot: 'Pago de jackpot',
  count: 'Arqueo',
};

const tenders: Record<cage.Tender, string> = {
  cash: 'en efectivo',
  chips: 'en fichas',
  wallet: 'con su monedero',
};

const customer = (id: string, s: Say) => (isNobody(id) ? 'un cliente de paso' : s.name(id));

const float = (e: Record<'cash' | 'chips', number>, s: Say) =>
  (['cash', 'chips'] as const)
    .filter((tender) => e[tender] > 0)
    .map((tender) => `${s.money(e[tender])} ${tenders[tender]}`)
    .join(' y ');

export const cageEvents: Tellings<'cage'> = {
  'cage.bought_in': [
    'Compra en la mesa',
    (e, s) =>
      ({
        buyin: `${s.name(e.player_id)} entró con ${s.money(e.amount)} ${tenders[e.tender]}`,
        rebuy: `${s.name(e.player_id)} recompró por ${s.money(e.amount)} ${tenders[e.tender]}`,
        addon: `${s.name(e.player_id)} añadió ${s.money(e.amount)} ${tenders[e.tender]}`,
      })[e.type],
  ],
  'cage.cashed_out': [
    'Retirada de la mesa',
    (e, s) =>
      ({
        cash: `${s.name(e.player_id)} se retiró y cobró ${s.money(e.amount)}`,
        chips: `${s.name(e.player_id)} se retiró con ${s.money(e.amount)} en fichas`,
        wallet: `${s.name(e.player_id)} se retiró y dejó ${s.money(e.amount)} en su monedero`,
      })[e.tender] + approved(e, s),
  ],
  'cage.chips_sold': [
    'Venta de fichas',
    (e, s) => `La caja vendió ${s.money(e.amount)} en fichas a ${customer(e.player_id, s)}`,
  ],
  'cage.chips_redeemed': [
    'Canje de fichas',
    (e, s) => `La caja canjeó ${s.money(e.amount)} en fichas a ${customer(e.player_id, s)}`,
  ],
  'cage.table_filled': [
    'Reposición de mesa',
    (e, s) => `La mesa ${s.name(e.table_id)} recibió ${s.money(e.amount)} en fichas`,
  ],
  'cage.table_credited': [
    'Devolución de mesa',
    (e, s) => `La mesa ${s.name(e.table_id)} devolvió ${s.money(e.amount)} en fichas`,
  ],
  'cage.taken_from_safe': [
    'Salida de la caja fuerte',
    (e, s) => `La caja sacó ${float(e, s)} de la caja fuerte`,
  ],
  'cage.sent_to_safe': [
    'Envío a la caja fuerte',
    (e, s) => `La caja envió ${float(e, s)} a la caja fuerte`,
  ],
  'cage.jackpot_paid': [
    'Jackpot pagado',
    (e, s) => `${s.name(e.player_id)} cobró ${s.money(e.amount)} ${tenders[e.tender]} del jackpot`,
  ],
  'cage.cage_counted': [
    'Arqueo de caja',
    (e, s) =>
      e.cash_variance === 0 && e.chip_variance === 0
        ? `La caja contó ${s.money(e.cash)} en efectivo y ${s.money(e.chips)} en fichas, sin diferencia`
        : `La caja contó ${s.money(e.cash)} en efectivo (diferencia de ${s.signed(e.cash_variance)}) y ${s.money(e.chips)} en fichas (diferencia de ${s.signed(e.chip_variance)})`,
  ],
  'cage.slip_voided': [
    'Comprobante anulado',
    (e, s) =>
      (isNobody(e.player_id)
        ? `Se anuló un comprobante de ${s.money(e.amount)} (${slipKinds[e.kind].toLowerCase()})`
        : `Se anuló el comprobante de ${s.name(e.player_id)}, de ${s.money(e.amount)} (${slipKinds[e.kind].toLowerCase()})`) +
      approved(e, s),
  ],
};
