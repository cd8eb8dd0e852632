import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const drawerEvents: Tellings<'drawer'> = {
  'drawer.drawer_named': ['Cajón nombrado', (e) => `Un cajón recibió el nombre ${e.name}`],
  'drawer.shift_opened': [
    'Turno abierto',
    (e, s) =>
      e.float === 0
        ? `Se abrió un turno en el cajón ${s.name(e.drawer_id)}, sin fondo`
        : `Se abrió un turno en el cajón ${s.name(e.drawer_id)}, con un fondo de ${s.money(e.float)}`,
  ],
  'drawer.cash_moved': [
    'Entrada, salida o propina',
    (e, s) =>
      ({
        pay_in: `El cajón ${s.name(e.drawer_id)} tuvo una entrada de ${s.money(e.amount)}`,
        pay_out: `El cajón ${s.name(e.drawer_id)} tuvo una salida de ${s.money(e.amount)}`,
        tip: `El cajón ${s.name(e.drawer_id)} recibió una propina de ${s.money(e.amount)}`,
        tip_paid: `El cajón ${s.name(e.drawer_id)} pagó ${s.money(e.amount)} en propinas`,
      })[e.kind] +
      approved(e, s) +
      because(e.reason),
  ],
  'drawer.shift_closed': [
    'Turno cerrado',
    (e, s) =>
      `El turno del cajón ${s.name(e.drawer_id)} cerró con ${s.money(e.counted_cash)} en el arqueo, ${e.variance === 0 ? 'sin diferencia' : `con un ${e.variance > 0 ? 'sobrante' : 'faltante'} de ${s.money(Math.abs(e.variance))}`}${because(e.note)}`,
  ],
};
