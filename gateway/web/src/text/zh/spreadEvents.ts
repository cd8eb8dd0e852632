import type { Tellings } from '../telling';

export const spreadEvents: Tellings<'spread'> = {
  'spread.game_type_saved': [
    '保存玩法',
    (e) => `玩法 ${e.game_type.name} 已${e.game_type.is_active ? '保存' : '停用'}`,
  ],
  'spread.rake_structure_saved': [
    '保存抽水方案',
    (e) => `抽水方案 ${e.rake_structure.name} 已保存`,
  ],
  'spread.settings_changed': ['修改扑克厅设置', () => '扑克厅设置已修改'],
};
