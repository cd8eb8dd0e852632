import type { Text } from '../en';
import type { Tellings } from '../telling';

export const staff: Text['staff'] = {
  roles: {
    owner: '店主',
    manager: '经理',
    operator: '店员',
    auditor: '审计员',
    support: '技术支持',
    member: '会员',
    display: '显示屏',
    metrics: '监控指标',
    feed: '数据源',
    kiosk: '自助机',
  },
  signIn: '登录',
  signOut: '退出登录',
  forgotPassword: '忘记密码？',
  terminal: '共用终端',
  lock: (name) => `锁定（${name}）`,
  lockedOffline: '已锁定。服务器恢复后即可解锁。',
  pinLength: '4 至 12 位数字。',
  pinUnlocks: '可用于解锁共用终端。',
  pinSetFor: (email) => `${email} 已有新的 PIN 码`,
  noAccount: '没有密码？请向组局人索取登录链接。',
  venue: '门店',
  share: '分享',
  shareTitle: '分享只读链接',
  shareHint: '持有链接的人都可以实时查看此页，但不能修改，也看不到其他内容。',
  makeLink: '生成链接',
  link: '链接',
  scanLink: '链接的二维码',
  loopbackLink: '此地址只能在本机使用。如需手机访问，请用 --lan 启动 Baize。',
  copyLink: '复制链接',
  revokeLinks: '停用所有链接',
  linksRevoked: '链接已失效',
  linkDead: '此链接已失效，请向组局人索取新链接。',
  readOnly: '实时，只读',
};

export const staffEvents: Tellings<'staff'> = {
  'staff.user_added': [
    '添加用户',
    (e, s) => `已添加 ${s.name(e.user_id)}，角色为${staff.roles[e.role]}`,
  ],
  'staff.user_changed': [
    '修改权限',
    (e, s) =>
      e.disabled
        ? `${s.name(e.user_id)} 已停用`
        : `${s.name(e.user_id)} 现在是${staff.roles[e.role]}`,
  ],
  'staff.program_named': [
    '命名 API 令牌',
    (e, s) => `名为 ${s.name(e.actor_id)} 的 API 令牌开始使用`,
  ],
};
