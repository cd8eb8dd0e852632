import type { hall } from '@api';
import type { Say, Tellings } from '../telling';
import { because } from './because';
import { approved } from './tillPhrases';

const marks: Record<hall.TableStatus, string> = {
  available: '恢复使用',
  occupied: '标为使用中',
  checkedout: '标为已结账',
  inactive: '停用',
  maintenance: '停台维护',
};

const span = (start: string, stop: string | null, s: Say) =>
  stop ? `${s.time(start)}–${s.time(stop)}` : s.time(start);

export const hallEvents: Tellings<'hall'> = {
  'hall.tariff_saved': [
    '保存费率',
    (e, s) => `费率 ${e.name} 已保存，每小时 ${s.money(e.tariff.hourly_rate)}`,
  ],
  'hall.package_saved': [
    '保存套餐',
    (e, s) => `套餐 ${e.name} 已保存：${e.package.minutes} 分钟 ${s.money(e.package.price)}`,
  ],
  'hall.table_saved': ['设置球台', (e) => `球台 ${e.setup.name} 已设置`],
  'hall.table_marked': [
    '球台状态',
    (e, s) => `球台 ${s.name(e.table_id)} 已${marks[e.status]}${because(e.note)}`,
  ],
  'hall.session_started': [
    '开台',
    (e, s) =>
      e.player_id
        ? `球台 ${s.name(e.table_id)} 已为 ${s.name(e.player_id)} 开台`
        : `球台 ${s.name(e.table_id)} 已为散客开台`,
  ],
  'hall.session_paused': ['暂停计时', (e, s) => `球台 ${s.name(e.table_id)} 已暂停`],
  'hall.session_resumed': ['继续计时', (e, s) => `球台 ${s.name(e.table_id)} 已继续计时`],
  'hall.session_moved': [
    '转台',
    (e, s) => `从球台 ${s.name(e.from_table_id)} 转到球台 ${s.name(e.table_id)}`,
  ],
  'hall.member_attached': [
    '关联会员',
    (e, s) => `球台 ${s.name(e.table_id)} 已关联会员 ${s.name(e.player_id)}`,
  ],
  'hall.player_added': [
    '玩家加入球台',
    (e, s) => `${s.name(e.player_id)} 加入了球台 ${s.name(e.table_id)}`,
  ],
  'hall.player_removed': [
    '玩家离开球台',
    (e, s) => `${s.name(e.player_id)} 离开了球台 ${s.name(e.table_id)}`,
  ],
  'hall.package_sold': [
    '售出套餐',
    (e, s) => `球台 ${s.name(e.table_id)} 以 ${s.money(e.package.price)} 购买了套餐 ${e.name}`,
  ],
  'hall.countdown_ran_out': ['套餐到时', (e, s) => `球台 ${s.name(e.table_id)} 的时间已用完`],
  'hall.meter_started': ['转为按时计费', (e, s) => `球台 ${s.name(e.table_id)} 已转为按时计费`],
  'hall.session_stopped': [
    '结台',
    (e, s) =>
      e.charge === 0
        ? `球台 ${s.name(e.table_id)} 已结台，没有台费`
        : `球台 ${s.name(e.table_id)} 已结台，台费 ${s.money(e.charge)}`,
  ],
  'hall.session_forced_to_end': [
    '强制结台',
    (e, s) =>
      `球台 ${s.name(e.table_id)} 已强制结台，不开账单，免收 ${s.money(e.charge)}${approved(e, s)}${because(e.reason)}`,
  ],
  'hall.session_reopened': ['恢复开台', (e, s) => `球台 ${s.name(e.table_id)} 已恢复开台`],
  'hall.times_corrected': [
    '更正时间',
    (e, s) =>
      `球台 ${s.name(e.table_id)} 的时间由 ${span(e.was_started_at, e.was_stopped_at, s)} 更正为 ${span(e.started_at, e.stopped_at, s)}${approved(e, s)}${because(e.reason)}`,
  ],
};
