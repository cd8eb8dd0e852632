import type { Tellings } from '../telling';

export const spreadEvents: Tellings<'spread'> = {
  'spread.game_type_saved': [
    'Modalidade salva',
    (e) =>
      e.game_type.is_active
        ? `A modalidade ${e.game_type.name} foi salva`
        : `A modalidade ${e.game_type.name} foi desativada`,
  ],
  'spread.rake_structure_saved': [
    'Estrutura de rake salva',
    (e) => `A estrutura de rake ${e.rake_structure.name} foi salva`,
  ],
  'spread.settings_changed': [
    'Configurações do salão alteradas',
    () => 'As configurações do salão foram alteradas',
  ],
};
