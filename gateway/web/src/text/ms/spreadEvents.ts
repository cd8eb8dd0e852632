import type { Tellings } from '../telling';

export const spreadEvents: Tellings<'spread'> = {
  'spread.game_type_saved': [
    'Jenis permainan disimpan',
    (e) =>
      `Jenis permainan ${e.game_type.name} ${e.game_type.is_active ? 'disimpan' : 'dihentikan'}`,
  ],
  'spread.rake_structure_saved': [
    'Struktur rake disimpan',
    (e) => `Struktur rake ${e.rake_structure.name} disimpan`,
  ],
  'spread.settings_changed': [
    'Tetapan bilik poker diubah',
    () => 'Tetapan bilik poker telah diubah',
  ],
};
