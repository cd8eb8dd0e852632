import type { Tellings } from '../telling';

const kinds = {
  home_game: 'home game',
  poker_room: 'poker room',
  cue_hall: 'cue hall',
};

export const setupEvents: Tellings<'setup'> = {
  'setup.kinds_chosen': [
    'Kind of place set',
    (e) => {
      const chosen = Object.entries(kinds).filter(([kind]) => e[kind as keyof typeof kinds]);
      const list = chosen.map(([, name]) => name).join(', ');
      return list ? `The kind of place is now: ${list}` : 'The menus now show everything';
    },
  ],
};
