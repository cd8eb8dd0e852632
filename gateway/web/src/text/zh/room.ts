import type { Text } from '../en';

export const room: Text['settings']['room'] = {
  title: '场内',
  on: '开',
  off: '关',
  groups: { lists: '等位名单', houseRules: '店规', tables: '牌桌与显示屏', money: '资金' },
  managements: { suggest: '给出建议', automatic: '自动处理', off: '由员工决定' },
  units: {
    minutes: { label: '分钟', words: (n) => `${n} 分钟` },
    minutesOrOff: { label: '分钟（0 为关闭）', words: (n) => (n === 0 ? '关' : `${n} 分钟`) },
    seconds: { label: '秒', words: (n) => `${n} 秒` },
    players: { label: '人数', words: (n) => `${n} 人` },
  },
  settings: {
    auto_call: ['自动叫号', '有空位时自动叫名单上的下一位。'],
    call_minutes: ['叫号回复时限', '超时后座位让给下一位。'],
    reserve_minutes: ['到场时限', '回复“马上到”之后留座多久。'],
    call_seated_in_turn: [
      '在座玩家也按顺序叫号',
      '关闭后，只有没人要这个座位时，才会叫正在玩其他牌局的人。',
    ],
    seat_changes_first: ['换座优先', '空位先给申请换座的人，再给等位名单。'],
    return_minutes: ['带回筹码', '在此时间内回到同一牌局的人须带回离桌时的筹码。经理可以破例。'],
    away_minutes: ['暂离时限', '暂离达到此时长的座位会被标出。经理可以准许延长。'],
    enforce_bars: ['拒绝被禁入的玩家', '除非经理破例，否则不能入座或排队。自我禁入始终执行。'],
    table_management: ['开桌与拆桌', '等位过多或牌桌人数不足时如何处理。'],
    open_at_depth: ['等位过多的人数', '等位达到此人数时应加开一桌。'],
    short_handed: ['人数不足的标准', '不超过此人数时可以拆桌。'],
    cycle_seconds: ['每个画面的时长', '用于轮播所有画面的显示屏。'],
    track_money: ['记录买入和兑现', '关闭后，场次只记录谁坐在哪里、坐了多久。'],
    default_rake_id: ['默认抽水', '开桌时未选择抽水则使用此项。'],
    time_grace_minutes: ['计时费宽限期', '收费后在此时间内离桌可获退还，首次收费除外。'],
    cash_threshold: ['大额现金阈值', '单个营业日内超过此金额的人会列入报表。'],
  },
};
