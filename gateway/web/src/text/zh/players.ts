import { isForGood } from '../../format/time';
import type { Text } from '../en';
import type { Tellings } from '../telling';
import { approved } from './tillPhrases';

export const players: Text['players'] = {
  title: '玩家',
  player: '玩家',
  search: '搜索',
  typeName: '输入姓名、电话，或刷卡扫码',
  none: '还没有玩家。加入牌局后会显示在这里。',
  noMatch: '没有找到该姓名、电话或卡。',
  newPlayer: '新玩家',
  addNew: (name) => `新玩家：${name}`,
  details: '资料',
  edit: '编辑资料',
  registered: '登记时间',
  outsideIds: '外部 ID',
  noOutsideIds: '暂无。导入时靠这些 ID 识别玩家。',
  linkId: '关联外部 ID',
  unlinked: (system) => `已解除 ${system} 的 ID 关联`,
  duplicates: '重复档案',
  pickDuplicate: '把重复档案合并到此玩家',
  merge: '合并',
  mergeTitle: (duplicate, name) => `把 ${duplicate} 合并到 ${name}`,
  mergeWarning: (name) => `其战绩和外部 ID 将归入 ${name}。此操作无法撤销。`,
  merged: (duplicate, name) => `${duplicate} 已合并到 ${name}`,
  cash: {
    title: '现金局',
    none: '在扑克厅还没有已结束的场次。',
    everySession: '全部场次',
    sessions: '场次',
    played: '总时长',
    net: '净输赢',
    buyIns: '买入',
    cashOuts: '兑现',
    averageSession: '场均时长',
    playsMost: '最常玩',
    netNote: '净输赢不含未兑现的场次。',
  },
  preferences: { title: '偏好玩法', edit: '编辑偏好', games: '玩法' },
  app: {
    title: '玩家应用',
    hint: '玩家可在自己的手机上排队、回复叫号和查看场次。',
    link: '登录链接',
    linkFor: (name) => `${name} 的登录链接`,
    linkHint: '一天内有效，可登录一部手机。之前的链接随即失效。',
    signOut: '退出所有设备',
    signedOut: (name) => `${name} 已在所有手机上退出登录`,
  },
  nickname: '昵称',
  privacy: {
    title: '个人数据',
    hint: '导出文件包含账目中关于此人的全部内容。法律保留期间不能抹除。',
    export: '导出其数据',
    hold: '法律保留',
    holdHint: '经理解除保留前，任何人都不能抹除其数据。此人仍可参加游戏。',
    place: '设置保留',
    lift: '解除保留',
    held: (reason: string) => `法律保留中：${reason}`,
    placed: '已设置保留',
    lifted: '已解除保留',
    erase: '抹除',
    eraseTitle: (name: string) => `抹除 ${name}`,
    warning:
      '其姓名和资料将从所有页面消失，包括历史页面。金额仍留在账目中，但不再有姓名。任何人都无法撤销，所有者也不例外。',
    reach: '此前的导出文件、已打印的收据以及复制到别处的备份不受影响。',
    reason: '原因（会被保留，请勿写姓名）',
    forfeit: '作废其赠送金、积分、印花和代币',
    confirm: '我知道此操作无法撤销',
    eraseForGood: '永久抹除',
    erasedName: '已抹除的玩家',
    erased: '该玩家的姓名和资料已被抹除。',
  },
  restrictions: {
    title: '限制',
    hint: '禁入由门店决定，可以解除。自我禁入由玩家本人决定，不能解除。',
  },
  bars: {
    bar: '禁入',
    title: (name) => `禁止 ${name} 入场`,
    lift: '解除禁入',
    because: (reason) => `已禁入：${reason}`,
    notEnforced: '本店不执行禁入，被禁入的玩家仍可在此入座和排队。可在“设置”的店规中更改。',
    barred: (name) => `${name} 已被禁入`,
    lifted: (name) => `${name} 已解除禁入`,
  },
  exclusion: {
    record: '自我禁入',
    extend: '延长自我禁入',
    title: (name) => `${name} 的自我禁入`,
    warning: '该玩家将无法在任何门店参与。任何人（包括店主）都无法缩短、豁免或撤销。',
    term: '期限',
    terms: {
      sixMonths: '6 个月',
      oneYear: '1 年',
      fiveYears: '5 年',
      date: '至指定日期',
      forGood: '永久',
    },
    lastDay: '最后一天',
    confirm: (name) => `这是 ${name} 本人的要求，且本人知道无法撤销`,
    excludeUntil: (end) => `禁入至 ${end}`,
    excludeForGood: '永久禁入',
    recorded: (name) => `${name} 的自我禁入已记录`,
    until: (end) => `自我禁入至 ${end}`,
    forGood: '永久自我禁入',
  },
};

export const playerEvents: Tellings<'players'> = {
  'players.player_registered': ['登记玩家', (e, s) => `${s.name(e.player_id)} 已登记`],
  'players.player_changed': ['修改玩家资料', (e, s) => `${s.name(e.player_id)} 的资料已修改`],
  'players.external_id_linked': [
    '关联外部 ID',
    (e, s) => `${s.name(e.player_id)} 已关联 ${e.system} 的 ID`,
  ],
  'players.external_id_unlinked': [
    '解除外部 ID',
    (e, s) => `${s.name(e.player_id)} 已解除 ${e.system} 的 ID 关联`,
  ],
  'players.players_merged': [
    '合并玩家',
    (e, s) => `重复档案 ${e.duplicate_name} 已合并到 ${s.name(e.player_id)}`,
  ],
  'players.player_barred': [
    '禁入玩家',
    (e, s) => `${s.name(e.player_id)} 被禁入：${e.reason}${approved(e, s)}`,
  ],
  'players.bar_lifted': [
    '解除禁入',
    (e, s) => `${s.name(e.player_id)} 已解除禁入${approved(e, s)}`,
  ],
  'players.player_excluded': [
    '自我禁入',
    (e, s) =>
      isForGood(e.until)
        ? `${s.name(e.player_id)} 永久自我禁入`
        : `${s.name(e.player_id)} 自我禁入至 ${s.moment(e.until)}`,
  ],
  'players.tier_set': [
    '设置会员等级',
    (e, s) =>
      e.tier_id
        ? `${s.name(e.player_id)} 的等级设为 ${s.name(e.tier_id)}${e.until ? `，有效期至 ${s.moment(e.until)}` : ''}`
        : `${s.name(e.player_id)} 的会员等级已取消`,
  ],
  'players.card_issued': [
    '发卡',
    (e, s) => `已向 ${s.name(e.player_id)} 发放${e.card.is_qr ? '二维码' : '会员卡'}`,
  ],
  'players.card_revoked': ['注销卡片', (e, s) => `${s.name(e.player_id)} 的一张卡已注销`],
  'players.legal_hold_placed': [
    '设置法律保留',
    (e, s) => `${s.name(e.player_id)} 的记录已设为法律保留：${e.reason}`,
  ],
  'players.legal_hold_lifted': [
    '解除法律保留',
    (e, s) => `${s.name(e.player_id)} 的记录已解除法律保留`,
  ],
  'players.player_erased': ['抹除玩家', (e) => `一名玩家的个人数据已抹除：${e.reason}`],
};
