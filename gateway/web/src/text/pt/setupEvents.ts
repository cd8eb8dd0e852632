import type { Tellings } from '../telling';

const kinds = {
  home_game: 'jogo em casa',
  poker_room: 'salão de pôquer',
  cue_hall: 'salão de bilhar',
};

export const setupEvents: Tellings<'setup'> = {
  'setup.kinds_chosen': [
    'Tipo de local definido',
    (e) => {
      const chosen = Object.entries(kinds).filter(([kind]) => e[kind as keyof typeof kinds]);
      const list = chosen.map(([, name]) => name).join(', ');
      return list ? `O tipo de local agora é: ${list}` : 'Os menus agora mostram tudo';
    },
  ],
};
