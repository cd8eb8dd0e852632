import { because, type Tellings } from '../telling';
import { approved } from './tillPhrases';

export const drawerEvents: Tellings<'drawer'> = {
  'drawer.drawer_named': ['Gaveta nomeada', (e) => `Uma gaveta recebeu o nome ${e.name}`],
  'drawer.shift_opened': [
    'Turno aberto',
    (e, s) =>
      e.float === 0
        ? `Um turno foi aberto na gaveta ${s.name(e.drawer_id)}, sem fundo de troco`
        : `Um turno foi aberto na gaveta ${s.name(e.drawer_id)}, com fundo de troco de ${s.money(e.float)}`,
  ],
  'drawer.cash_moved': [
    'Suprimento, sangria ou gorjeta',
    (e, s) =>
      ({
        pay_in: `A gaveta ${s.name(e.drawer_id)} recebeu um suprimento de ${s.money(e.amount)}`,
        pay_out: `A gaveta ${s.name(e.drawer_id)} teve uma sangria de ${s.money(e.amount)}`,
        tip: `A gaveta ${s.name(e.drawer_id)} recebeu uma gorjeta de ${s.money(e.amount)}`,
        tip_paid: `A gaveta ${s.name(e.drawer_id)} pagou ${s.money(e.amount)} em gorjetas`,
      })[e.kind] +
      approved(e, s) +
      because(e.reason),
  ],
  'drawer.shift_closed': [
    'Turno fechado',
    (e, s) =>
      `O turno da gaveta ${s.name(e.drawer_id)} fechou com ${s.money(e.counted_cash)} na contagem, ${e.variance === 0 ? 'sem diferença' : `com ${e.variance > 0 ? 'sobra' : 'falta'} de ${s.money(Math.abs(e.variance))}`}${because(e.note)}`,
  ],
};
