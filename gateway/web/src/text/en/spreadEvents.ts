import type { Tellings } from '../telling';

export const spreadEvents: Tellings<'spread'> = {
  'spread.game_type_saved': [
    'Game type saved',
    (e) =>
      e.game_type.is_active
        ? `The game type ${e.game_type.name} was saved`
        : `The game type ${e.game_type.name} was retired`,
  ],
  'spread.rake_structure_saved': [
    'Rake structure saved',
    (e) => `The rake structure ${e.rake_structure.name} was saved`,
  ],
  'spread.settings_changed': [
    'Cash room settings changed',
    () => 'The cash room’s settings were changed',
  ],
};
