import type { Tellings } from '../telling';

export const bookingEvents: Tellings<'booking'> = {
  'booking.booking_made': [
    '预订球桌',
    (e, s) => `预订了 ${s.name(e.table_id)} 桌，${s.moment(e.starts_at)}`,
  ],
  'booking.booking_changed': [
    '修改预订',
    (e, s) => `预订已修改，现为 ${s.name(e.table_id)} 桌，${s.moment(e.starts_at)}`,
  ],
  'booking.booking_cancelled': [
    '取消预订',
    (e, s) => `${s.name(e.table_id)} 桌 ${s.moment(e.starts_at)} 的预订已取消`,
  ],
  'booking.booking_reinstated': [
    '恢复预订',
    (e, s) => `${s.name(e.table_id)} 桌 ${s.moment(e.starts_at)} 的预订已恢复`,
  ],
  'booking.checked_in': ['预订签到', (e, s) => `预订的客人在 ${s.name(e.table_id)} 桌签到`],
  'booking.booking_missed': [
    '预订未到',
    (e, s) => `${s.name(e.table_id)} 桌 ${s.moment(e.starts_at)} 的预订无人到店`,
  ],
  'booking.guest_erased': ['抹除散客资料', () => '一项预订的散客资料已抹除'],
  'booking.policy_changed': ['修改预订规则', () => '预订规则已修改'],
  'booking.kiosk_placed': ['设置自助机', (e, s) => `自助机 ${s.name(e.actor_id)} 已设置`],
};
