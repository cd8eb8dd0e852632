import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const drawerEvents: Tellings<'drawer'> = {
  'drawer.drawer_named': ['Laci dinamakan', (e) => `Satu laci dinamakan ${e.name}`],
  'drawer.shift_opened': [
    'Syif dibuka',
    (e, s) =>
      e.float === 0
        ? `Syif dibuka pada laci ${s.name(e.drawer_id)} tanpa wang apungan`
        : `Syif dibuka pada laci ${s.name(e.drawer_id)} dengan wang apungan ${s.money(e.float)}`,
  ],
  'drawer.cash_moved': [
    'Wang masuk, wang keluar atau tip',
    (e, s) =>
      ({
        pay_in: `${s.money(e.amount)} dimasukkan ke dalam laci ${s.name(e.drawer_id)}`,
        pay_out: `${s.money(e.amount)} dikeluarkan dari laci ${s.name(e.drawer_id)}`,
        tip: `Tip ${s.money(e.amount)} dimasukkan ke dalam laci ${s.name(e.drawer_id)}`,
        tip_paid: `Tip ${s.money(e.amount)} dibayar dari laci ${s.name(e.drawer_id)}`,
      })[e.kind] +
      approved(e, s) +
      because(e.reason),
  ],
  'drawer.shift_closed': [
    'Syif ditutup',
    (e, s) =>
      `Syif laci ${s.name(e.drawer_id)} ditutup dengan kiraan ${s.money(e.counted_cash)}, ${e.variance === 0 ? 'tanpa selisih' : `${e.variance > 0 ? 'lebih' : 'kurang'} ${s.money(Math.abs(e.variance))}`}${because(e.note)}`,
  ],
};
