import type { Tellings } from '../telling';

export const waitlistEvents: Tellings<'waitlist'> = {
  'waitlist.waitlist_opened': ['开放名单', (e, s) => `${s.name(e.waitlist_id)} 的名单已开放`],
  'waitlist.waitlist_closed': ['关闭名单', (e, s) => `${s.name(e.waitlist_id)} 的名单已关闭`],
  'waitlist.player_listed': [
    '加入名单',
    (e, s) =>
      e.priority
        ? `${s.name(e.player_id)} 因拆桌排到 ${s.name(e.waitlist_id)} 名单的最前面`
        : `${s.name(e.player_id)} 加入了 ${s.name(e.waitlist_id)} 的名单`,
  ],
  'waitlist.player_unlisted': [
    '退出名单',
    (e, s) =>
      e.status === 'seated'
        ? `${s.name(e.player_id)} 已入座，退出 ${s.name(e.waitlist_id)} 的名单`
        : e.status === 'expired'
          ? `${s.name(e.player_id)} 错过叫号，被移出 ${s.name(e.waitlist_id)} 的名单`
          : `${s.name(e.player_id)} 退出了 ${s.name(e.waitlist_id)} 的名单`,
  ],
  'waitlist.player_relisted': [
    '恢复排位',
    (e, s) => `${s.name(e.player_id)} 在 ${s.name(e.waitlist_id)} 名单中的排位已恢复`,
  ],
};
