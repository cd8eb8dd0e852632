import type { outbox } from '@api';
import type { Text } from '../en';
import type { Say, Tellings } from '../telling';

const faults: Record<outbox.Fault, string> = {
  rejected: '服务商拒绝发送',
  busy: '服务商繁忙或故障',
  unreachable: '无法连接服务商',
  expired: '发出前已过期',
  bad_number: '电话号码不完整或无效',
  device_gone: '该手机不再接收通知',
  not_set_up: '服务器未配置发送功能',
  unanswered: '服务商没有响应',
  interrupted: '发送时服务器停止了',
  restored: '账目已从备份恢复，原来的机器可能已发送',
  out_of_paper: '打印机缺纸',
  printer_stopped: '打印机盖未关或卡纸',
  not_a_printer: '没有打印机响应',
  queue_full: '打印队列已满',
  insecure: '邮件服务器没有可信的加密',
  bad_login: '邮件服务器拒绝了用户名或密码',
};

export const messages: Text['messages'] = {
  tab: '消息',
  title: '发给玩家的消息',
  language: '消息语言',
  sms: '同时用短信叫号',
  noAccount: '此服务器没有 Twilio 账户，所有短信都会发送失败。',
  callingCode: '国际区号',
  callingCodeHint: '例如 +86，用于补全未带区号的电话号码。',
  saved: '消息设置已保存',
  troubles: '可能未送达的消息',
  failed: {
    sms: (name) => `给 ${name} 的短信未发出`,
    push: (name) => `给 ${name} 的通知未发出`,
    email: (name) => `给 ${name} 的邮件未发出`,
  },
  inDoubt: {
    sms: (name) => `给 ${name} 的短信可能未发出`,
    push: (name) => `给 ${name} 的通知可能未发出`,
    email: (name) => `给 ${name} 的邮件可能未发出`,
  },
  faults,
  earlier: (count) => `更早还有 ${count} 条`,
  dismiss: '忽略',
  dismissAll: '全部忽略',
  notify: {
    start: '应用关闭时也通知我',
    stop: '停止通知',
    on: '即使应用已关闭，这部手机也会收到叫号通知。',
    insecure: '门店地址未使用 HTTPS，无法发送通知。请保持应用打开。',
    unsupported: '此浏览器不支持通知。在 iPhone 上，请把应用添加到主屏幕，再从那里打开。',
    denied: '此网站的通知已被屏蔽，请在浏览器设置中允许。',
    refused: '此浏览器无法开启通知。无痕窗口一律不支持。',
  },
};

const channels: Record<outbox.Channel, string> = {
  sms: '短信',
  push: '通知',
  print: '打印任务',
  email: '邮件',
};

const message = (e: { channel: outbox.Channel; party_id: string }, s: Say) =>
  `给 ${s.name(e.party_id)} 的${channels[e.channel]}`;

export const outboxEvents: Tellings<'outbox'> = {
  'outbox.message_settings_changed': [
    '修改消息设置',
    (e) => `消息设置已修改，短信已${e.sms ? '开启' : '关闭'}`,
  ],
  'outbox.message_queued': ['消息待发', (e, s) => `${message(e, s)}已排队待发`],
  'outbox.message_attempted': ['消息发送中', (e, s) => `${message(e, s)}正在发送`],
  'outbox.message_sent': ['消息已发送', (e, s) => `${message(e, s)}已发送`],
  'outbox.message_deferred': [
    '消息延迟',
    (e, s) => `${message(e, s)}将在 ${s.time(e.until)} 重试。${faults[e.setback.fault]}`,
  ],
  'outbox.message_failed': [
    '消息发送失败',
    (e, s) => `${message(e, s)}未发出。${faults[e.setback.fault]}`,
  ],
  'outbox.message_in_doubt': [
    '消息状态不明',
    (e, s) => `${message(e, s)}可能未发出。${faults[e.setback.fault]}`,
  ],
  'outbox.message_withdrawn': ['撤回消息', (e, s) => `${message(e, s)}已撤回`],
  'outbox.trouble_dismissed': [
    '忽略消息提醒',
    (e, s) => `已忽略有关 ${s.name(e.party_id)} 的消息提醒`,
  ],
  'outbox.email_set_up': ['设置邮件', (e) => `邮件已设置为通过 ${e.host} 发送`],
  'outbox.email_turned_off': ['关闭邮件', () => '邮件已关闭'],
  'outbox.device_subscribed': [
    '开启通知',
    (e, s) => `${s.name(e.player_id)} 在一台设备上开启了通知`,
  ],
  'outbox.device_forgotten': [
    '关闭通知',
    (e, s) => `${s.name(e.player_id)} 的一台设备不再接收通知`,
  ],
};
