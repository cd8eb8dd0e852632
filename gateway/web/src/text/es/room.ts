import type { spread } from '@api';
import type { Text } from '../en';
import { count } from '../plural';

const settings: Record<keyof spread.ChangeSettings, [title: string, hint: string]> = {
  auto_call: ['Llamar automáticamente', 'Un asiento libre llama al siguiente de la lista.'],
  call_minutes: ['Plazo para acudir a la llamada', 'Después, el asiento pasa al siguiente.'],
  reserve_minutes: ['Plazo para llegar', 'Cuánto se guarda el asiento tras “voy en camino”.'],
  call_seated_in_turn: [
    'Llamar en su turno a quien ya juega',
    'Si no, a quien está en otro juego solo se le llama cuando nadie más quiere el asiento.',
  ],
  seat_changes_first: [
    'Cambios de asiento primero',
    'Ofrecer el asiento libre a quien pidió cambiar, antes que a la lista.',
  ],
  return_minutes: [
    'Volver con las fichas',
    'Quien vuelve al juego dentro de este plazo trae lo que se llevó. La gerencia puede hacer una excepción.',
  ],
  away_minutes: [
    'Límite de ausencia',
    'Se señala el asiento ausente durante este tiempo. La gerencia puede hacer una excepción.',
  ],
  enforce_bars: [
    'Rechazar a jugadores vetados',
    'No pueden sentarse ni apuntarse, salvo excepción de la gerencia. La autoexclusión se aplica siempre.',
  ],
  table_management: [
    'Abrir y cerrar mesas',
    'Qué pasa cuando una lista crece o una mesa se vacía.',
  ],
  open_at_depth: ['Lista larga con', 'Con tantos en espera, debe abrirse otra mesa.'],
  short_handed: ['Mesa corta con', 'Con este número o menos, puede cerrarse.'],
  cycle_seconds: ['Tiempo de cada vista', 'En una pantalla que alterna las vistas.'],
  track_money: [
    'Registrar compras y retiradas',
    'Si no, la sesión solo registra quién se sentó dónde y cuánto tiempo.',
  ],
  default_rake_id: ['Rake habitual', 'Para la mesa que se abre sin elegir uno.'],
  time_grace_minutes: [
    'Cortesía tras un cobro por tiempo',
    'A quien se va dentro de este plazo se le devuelve el cobro, salvo que sea el primero.',
  ],
  cash_threshold: [
    'Umbral de grandes importes',
    'Más que esto en una jornada incluye a la persona en el informe.',
  ],
};

export const room: Text['settings']['room'] = {
  title: 'Sala',
  on: 'Sí',
  off: 'No',
  groups: {
    lists: 'Listas de espera',
    houseRules: 'Reglas de la casa',
    tables: 'Mesas y pantallas',
    money: 'Dinero',
  },
  managements: { suggest: 'Sugerir', automatic: 'Automático', off: 'Manual' },
  units: {
    minutes: { label: 'Minutos', words: (n) => `${n} min` },
    minutesOrOff: {
      label: 'Minutos (0 la desactiva)',
      words: (n) => (n === 0 ? 'No' : `${n} min`),
    },
    seconds: { label: 'Segundos', words: (n) => `${n} s` },
    players: { label: 'Jugadores', words: (n) => count(n, 'jugador', 'jugadores') },
  },
  settings,
};
