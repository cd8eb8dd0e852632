import type { Tellings } from '../telling';

const kinds = {
  home_game: 'permainan di rumah',
  poker_room: 'bilik poker',
  cue_hall: 'dewan snuker',
};

export const setupEvents: Tellings<'setup'> = {
  'setup.kinds_chosen': [
    'Jenis tempat ditetapkan',
    (e) => {
      const chosen = Object.entries(kinds).filter(([kind]) => e[kind as keyof typeof kinds]);
      const list = chosen.map(([, name]) => name).join(', ');
      return list ? `Jenis tempat kini: ${list}` : 'Menu kini memaparkan semuanya';
    },
  ],
};
