import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const drawerEvents: Tellings<'drawer'> = {
  'drawer.drawer_named': ['Drawer named', (e) => `A drawer was named ${e.name}`],
  'drawer.shift_opened': [
    'Shift opened',
    (e, s) =>
      e.float === 0
        ? `A shift opened on ${s.name(e.drawer_id)} with no float`
        : `A shift opened on ${s.name(e.drawer_id)} with a float of ${s.money(e.float)}`,
  ],
  'drawer.cash_moved': [
    'Pay-in, pay-out or tip',
    (e, s) =>
      ({
        pay_in: `${s.money(e.amount)} was paid into ${s.name(e.drawer_id)}`,
        pay_out: `${s.money(e.amount)} was paid out of ${s.name(e.drawer_id)}`,
        tip: `A tip of ${s.money(e.amount)} went into ${s.name(e.drawer_id)}`,
        tip_paid: `${s.money(e.amount)} in tips was paid out of ${s.name(e.drawer_id)}`,
      })[e.kind] +
      approved(e, s) +
      because(e.reason),
  ],
  'drawer.shift_closed': [
    'Shift closed',
    (e, s) =>
      `The shift on ${s.name(e.drawer_id)} closed with ${s.money(e.counted_cash)} counted, ${e.variance === 0 ? 'and no variance' : `${s.money(Math.abs(e.variance))} ${e.variance > 0 ? 'over' : 'short'}`}${because(e.note)}`,
  ],
};
