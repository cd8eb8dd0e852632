import type { wallet } from '@api';
import { because, countedAs, type Counted, type Say, type Tellings } from '../telling';
import { approved, paidBy } from './tillPhrases';

const units: Record<Counted, string> = {
  money: 'unit',
  points: 'mata',
  stamps: 'setem',
  tokens: 'token',
  chips: 'cip',
};

function rewards(e: wallet.RewardsChanged, s: Say) {
  const who = s.name(e.player_id);
  const what = `${Math.abs(e.count)} ${units[countedAs(e.unit)]}`;
  if (e.reason === 'earned') return `${who} memperoleh ${what}`;
  if (e.reason === 'payment') return `${who} menggunakan ${what}`;
  if (e.reason === 'refund') return `${who} mendapat semula ${what}`;
  return e.count < 0 ? `${what} ditarik balik daripada ${who}` : `${who} diberi ${what}`;
}

function bonus(e: wallet.BonusGranted, s: Say) {
  const until = e.expires_at ? ` hingga ${s.moment(e.expires_at)}` : '';
  return [
    e.amount > 0 && `kredit bonus ${s.money(e.amount)}${until}`,
    e.tokens > 0 && `${e.tokens} token`,
  ]
    .filter(Boolean)
    .join(' dan ');
}

export const walletEvents: Tellings<'wallet'> = {
  'wallet.deposited': [
    'Tambah nilai',
    (e, s) => `${s.name(e.player_id)} menambah nilai ${s.money(e.amount)} ${paidBy[e.method]}`,
  ],
  'wallet.deposit_refunded': [
    'Tambah nilai dipulangkan',
    (e, s) =>
      e.paid_out === e.amount
        ? `${s.name(e.player_id)} mendapat semula ${s.money(e.amount)} daripada tambah nilainya${approved(e, s)}${because(e.reason)}`
        : `${s.name(e.player_id)} dibayar ${s.money(e.paid_out)} bagi ${s.money(e.amount)} daripada tambah nilainya, kerana bonus telah digunakan${approved(e, s)}${because(e.reason)}`,
  ],
  'wallet.bonus_granted': [
    'Bonus diberi',
    (e, s) =>
      e.deposit_id
        ? `Tambah nilai ${s.name(e.player_id)} memperoleh ${bonus(e, s)}`
        : `${s.name(e.player_id)} diberi ${bonus(e, s)}${approved(e, s)}${because(e.reason)}`,
  ],
  'wallet.bonus_expired': [
    'Bonus luput',
    (e, s) => `Kredit bonus ${s.name(e.player_id)} sebanyak ${s.money(e.amount)} luput`,
  ],
  'wallet.credit_spent': [
    'Dibayar daripada dompet',
    (e, s) => `${s.name(e.player_id)} membayar ${s.money(e.amount)} daripada dompetnya`,
  ],
  'wallet.credit_returned': [
    'Dipulangkan ke dompet',
    (e, s) => `${s.money(e.amount)} dipulangkan ke dompet ${s.name(e.player_id)}`,
  ],
  'wallet.rewards_changed': [
    'Mata, setem atau token',
    (e, s) => rewards(e, s) + approved(e, s) + because(e.note),
  ],
  'wallet.wallets_merged': [
    'Dompet digabungkan',
    (e, s) => `${s.name(e.player_id)} mengambil alih dompet rekod pendua`,
  ],
  'wallet.deposit_untied': [
    'Bonus tambah nilai ditarik balik',
    (e, s) =>
      `${s.name(e.player_id)} melepaskan ${s.money(e.amount)} daripada tambah nilai, dan kehilangan ${s.money(e.bonus_taken_back + e.withheld)} bonusnya`,
  ],
  'wallet.deposit_tied_again': [
    'Bonus tambah nilai dipulangkan',
    (e, s) =>
      `${s.name(e.player_id)} mendapat semula ${s.money(e.bonus + e.base)} bonus tambah nilai`,
  ],
  'wallet.rakeback_paid': [
    'Rakeback dibayar',
    (e, s) => `${s.name(e.player_id)} dibayar rakeback ${s.money(e.amount)}`,
  ],
  'wallet.withdrawn': [
    'Pengeluaran dompet',
    (e, s) =>
      `${s.name(e.player_id)} mengeluarkan ${s.money(e.amount)} daripada dompetnya ${paidBy[e.method]}${approved(e, s)}${because(e.reason)}`,
  ],
};
