import type { Tellings } from '../telling';

const kinds = {
  home_game: 'partida en casa',
  poker_room: 'sala de póquer',
  cue_hall: 'sala de billar',
};

export const setupEvents: Tellings<'setup'> = {
  'setup.kinds_chosen': [
    'Tipo de local definido',
    (e) => {
      const chosen = Object.entries(kinds).filter(([kind]) => e[kind as keyof typeof kinds]);
      const list = chosen.map(([, name]) => name).join(', ');
      return list ? `El tipo de local ahora es: ${list}` : 'Los menús ahora lo muestran todo';
    },
  ],
};
