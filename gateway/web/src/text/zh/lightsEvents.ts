import type { Tellings } from '../telling';

export const lightsEvents: Tellings<'lights'> = {
  'lights.broker_saved': [
    '设置灯控',
    ({ settings: { address, is_active } }) =>
      is_active ? `灯控已设为使用服务器 ${address.host}` : `灯控已与服务器 ${address.host} 断开`,
  ],
  'lights.lamp_wired': [
    '设置球台灯',
    (e, s) => `球台 ${s.name(e.table_id)} 的灯已设为 ${e.wiring.device} 的通道 ${e.wiring.channel}`,
  ],
  'lights.lamp_removed': ['移除球台灯', (e, s) => `球台 ${s.name(e.table_id)} 的灯已移除`],
  'lights.lamp_lit': [
    '手动开灯',
    (e, s) => `球台 ${s.name(e.table_id)} 已手动开灯，亮到 ${s.time(e.until)}`,
  ],
  'lights.lamp_put_out': ['手动关灯', (e, s) => `球台 ${s.name(e.table_id)} 已手动关灯`],
};
