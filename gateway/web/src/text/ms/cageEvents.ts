import type { cage } from '@api';
import { isNobody, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const slipKinds: Record<cage.SlipKind, string> = {
  buy_in: 'Buy-in',
  cash_out: 'Cash-out',
  sale: 'Jualan cip',
  redemption: 'Penebusan',
  fill: 'Tambahan cip',
  credit: 'Pemulangan cip',
  from_safe: 'Dari peti besi',
  to_safe: 'Ke peti besi',
  jackpot: 'Bayaran jackpot',
  count: 'Kiraan',
};

const tenders: Record<cage.Tender, string> = {
  cash: 'secara tunai',
  chips: 'dalam cip',
  wallet: 'daripada dompetnya',
};

const customer = (id: string, s: Say) => (isNobody(id) ? 'pelanggan biasa' : s.name(id));

const float = (e: Record<'cash' | 'chips', number>, s: Say) =>
  [e.cash > 0 && `tunai ${s.money(e.cash)}`, e.chips > 0 && `cip ${s.money(e.chips)}`]
    .filter(Boolean)
    .join(' dan ');

export const cageEvents: Tellings<'cage'> = {
  'cage.bought_in': [
    'Buy-in di meja',
    (e, s) =>
      `${s.name(e.player_id)} membuat ${{ buyin: 'buy-in', rebuy: 'rebuy', addon: 'add-on' }[e.type]} ${s.money(e.amount)} ${tenders[e.tender]}`,
  ],
  'cage.cashed_out': [
    'Cash-out dari meja',
    (e, s) =>
      ({
        cash: `${s.name(e.player_id)} menunaikan ${s.money(e.amount)}`,
        chips: `${s.name(e.player_id)} pergi membawa cip bernilai ${s.money(e.amount)}`,
        wallet: `${s.name(e.player_id)} menunaikan ${s.money(e.amount)} ke dalam dompetnya`,
      })[e.tender] + approved(e, s),
  ],
  'cage.chips_sold': [
    'Cip dijual',
    (e, s) =>
      `Kaunter menjual cip bernilai ${s.money(e.amount)} kepada ${customer(e.player_id, s)}`,
  ],
  'cage.chips_redeemed': [
    'Cip ditebus',
    (e, s) => `Kaunter menebus cip bernilai ${s.money(e.amount)} untuk ${customer(e.player_id, s)}`,
  ],
  'cage.table_filled': [
    'Tambahan cip meja',
    (e, s) => `Meja ${s.name(e.table_id)} menerima cip bernilai ${s.money(e.amount)}`,
  ],
  'cage.table_credited': [
    'Pemulangan cip meja',
    (e, s) => `Meja ${s.name(e.table_id)} memulangkan cip bernilai ${s.money(e.amount)}`,
  ],
  'cage.taken_from_safe': [
    'Diambil dari peti besi',
    (e, s) => `Kaunter cip mengambil ${float(e, s)} dari peti besi`,
  ],
  'cage.sent_to_safe': [
    'Dihantar ke peti besi',
    (e, s) => `Kaunter cip menghantar ${float(e, s)} ke peti besi`,
  ],
  'cage.jackpot_paid': [
    'Jackpot dibayar',
    (e, s) =>
      `${s.name(e.player_id)} dibayar ${s.money(e.amount)} ${tenders[e.tender]} daripada jackpot`,
  ],
  'cage.cage_counted': [
    'Kaunter cip dikira',
    (e, s) =>
      e.cash_variance === 0 && e.chip_variance === 0
        ? `Kaunter cip mengira tunai ${s.money(e.cash)} dan cip ${s.money(e.chips)}, tanpa selisih`
        : `Kaunter cip mengira tunai ${s.money(e.cash)} (selisih ${s.signed(e.cash_variance)}) dan cip ${s.money(e.chips)} (selisih ${s.signed(e.chip_variance)})`,
  ],
  'cage.slip_voided': [
    'Slip dibatalkan',
    (e, s) =>
      (isNobody(e.player_id)
        ? `Slip ${s.money(e.amount)} dibatalkan (${slipKinds[e.kind].toLowerCase()})`
        : `Slip ${s.money(e.amount)} milik ${s.name(e.player_id)} dibatalkan (${slipKinds[e.kind].toLowerCase()})`) +
      approved(e, s),
  ],
};
