import type { Tellings } from '../telling';

const kinds = {
  home_game: '家庭牌局',
  poker_room: '扑克厅',
  cue_hall: '台球厅',
};

export const setupEvents: Tellings<'setup'> = {
  'setup.kinds_chosen': [
    '已设置场所类型',
    (e) => {
      const chosen = Object.entries(kinds).filter(([kind]) => e[kind as keyof typeof kinds]);
      const list = chosen.map(([, name]) => name).join('、');
      return list ? `场所类型现为：${list}` : '菜单现在显示全部功能';
    },
  ],
};
