import type { Tellings } from '../telling';

export const spreadEvents: Tellings<'spread'> = {
  'spread.game_type_saved': [
    'Modalidad guardada',
    (e) =>
      e.game_type.is_active
        ? `Se guardó la modalidad ${e.game_type.name}`
        : `Se retiró la modalidad ${e.game_type.name}`,
  ],
  'spread.rake_structure_saved': [
    'Estructura de rake guardada',
    (e) => `Se guardó la estructura de rake ${e.rake_structure.name}`,
  ],
  'spread.settings_changed': [
    'Ajustes de la sala cambiados',
    () => 'Se cambiaron los ajustes de la sala',
  ],
};
