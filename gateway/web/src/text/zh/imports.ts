import type { Text } from '../en';

export const imports: Text['imports'] = {
  title: '导入',
  intro: '把 PokerNow 账本导入为牌局。记录之前可先查看结果。',
  choose: '选择账本文件',
  orDrop: '或拖到本页任意位置',
  chooseAnother: '选择其他文件',
  dropNow: '松开即可导入账本',
  unit: '文件没有注明单位。根据第一笔金额，它用的是哪种单位？',
  units: { cents: '分', whole: '整单位' },
  trust: '这些行以哪项为准',
  trusts: { net: 'net 列', columns: '其他列' },
  replace: '接受更改并记录差额',
  preview: '预览',
  gameName: '牌局名称',
  newPlayers: (n) => `将新增 ${n} 位玩家。`,
  inOtherGames: (lines) => `另一场已导入的牌局也包含${lines}，会被重复计算。`,
  effects: {
    created: (_name, night) => `这是 ${night} 的一场新牌局。`,
    updated: (name, night) => `将更新 ${name}（${night}）。`,
    unchanged: (name, night) => `已记录为 ${name}（${night}）。`,
  },
  confirm: { created: '导入牌局', updated: '更新牌局', unchanged: '打开牌局' },
  done: { created: '牌局已导入', updated: '牌局已更新', unchanged: '无需更改' },
};
