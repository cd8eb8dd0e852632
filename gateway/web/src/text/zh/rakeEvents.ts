import type { Tellings } from '../telling';
import { approved } from './tillPhrases';

export const rakeEvents: Tellings<'rake'> = {
  'rake.hand_raked': [
    '单手抽水',
    (e, s) =>
      e.jackpot_drop > 0
        ? `${s.name(e.table_id)} 号桌从底池 ${s.money(e.pot)} 中抽水 ${s.money(e.rake)}，另有 ${s.money(e.jackpot_drop)} 计入奖池`
        : e.rake > 0
          ? `${s.name(e.table_id)} 号桌从底池 ${s.money(e.pot)} 中抽水 ${s.money(e.rake)}`
          : `${s.name(e.table_id)} 号桌的底池 ${s.money(e.pot)} 未抽水`,
  ],
  'rake.time_charged': [
    '收取计时费',
    (e, s) =>
      `${s.name(e.player_id)} 在 ${s.name(e.table_id)} 号桌支付计时费 ${s.money(e.amount)}，可玩至 ${s.time(e.paid_until)}`,
  ],
  'rake.drop_counted': [
    '清点抽水箱',
    (e, s) =>
      e.rake === e.total_rake
        ? `${s.name(e.table_id)} 号桌的抽水箱内有 ${s.money(e.total_rake)}`
        : `${s.name(e.table_id)} 号桌的抽水箱内有 ${s.money(e.total_rake)}，此前已录入 ${s.money(e.total_rake - e.rake)}`,
  ],
  'rake.take_voided': [
    '抽水作废',
    (e, s) =>
      (e.unplayed
        ? `${s.name(e.table_id)} 号桌退还了未使用时段的计时费 ${s.money(e.rake)}`
        : {
            hand: `${s.name(e.table_id)} 号桌的一手抽水 ${s.money(e.rake)} 已作废`,
            time: `${s.name(e.table_id)} 号桌的计时费 ${s.money(e.rake)} 已免除`,
            count: `${s.name(e.table_id)} 号桌抽水箱的一次清点已作废`,
          }[e.kind]) + approved(e, s),
  ],
  'rake.time_ran_out': [
    '已付时段用完',
    (e, s) => `${s.name(e.player_id)} 的已付时段已用完，所在牌桌不收计时费`,
  ],
};
