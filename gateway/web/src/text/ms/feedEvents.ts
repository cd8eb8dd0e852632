import type { feed } from '@api';
import { because, type Tellings } from '../telling';

const codes: Record<feed.Code, string> = {
  stack_mismatch: 'Timbunan tidak sepadan',
  missing_sitting: 'Tidak pernah duduk',
  chips_mismatch: 'Cip bertambah atau hilang',
  rake_above_rate: 'Rake melebihi kadar',
  rake_above_cap: 'Rake melebihi had',
  shares_mismatch: 'Bahagian tidak menyamai rake',
  pot_mismatch: 'Tindakan tidak menyamai pot',
  hand_conflict: 'Tangan sama, angka lain',
  unknown_money_type: 'Jenis wang tidak diketahui',
  unreadable: 'Tidak dapat dibaca',
};

const moves: Record<feed.Move, string> = {
  sit: 'duduk di',
  top_up: 'menambah cip di',
  leave: 'meninggalkan',
  other: 'dilaporkan di',
};

export const feeds = { title: 'Dalam talian', codes };

export const feedEvents: Tellings<'feed' | 'rakeback'> = {
  'feed.feed_added': ['Suapan ditambah', (e, s) => `Suapan ${s.name(e.feed_id)} ditambah`],
  'feed.feed_changed': ['Suapan diubah', (e, s) => `Tetapan suapan ${s.name(e.feed_id)} diubah`],
  'feed.money_type_mapped': [
    'Jenis wang dipetakan',
    (e, s) => `${s.name(e.feed_id)}: jenis wang ${e.money_type} mewakili ${e.currency}`,
  ],
  'feed.outsider_met': [
    'Pemain dalam talian dilihat',
    (e, s) => `${s.name(e.feed_id)}: ${s.name(e.player_id)} dilihat buat kali pertama`,
  ],
  'feed.outsider_identified': [
    'Pemain dalam talian dikenal pasti',
    (e, s) => `${s.name(e.feed_id)}: ${s.name(e.player_id)} mempunyai id luaran`,
  ],
  'feed.outsider_linked': [
    'Pemain dalam talian dipautkan',
    (e, s) =>
      `${s.name(e.feed_id)}: ${s.name(e.player_id)} ${e.member_id ? `dipautkan kepada ${s.name(e.member_id)}` : 'dinyahpaut'}`,
  ],
  'feed.table_reported': [
    'Meja dalam talian dibuka',
    (e, s) => `${s.name(e.feed_id)}: meja ${e.name ?? e.table_number} dibuka`,
  ],
  'feed.seat_reported': [
    'Tempat duduk dalam talian',
    (e, s) =>
      `${s.name(e.feed_id)}: ${s.name(e.player_id)} ${moves[e.move]} meja ${e.table_number}`,
  ],
  'feed.hand_played': [
    'Tangan dalam talian',
    (e, s) => `${s.name(e.feed_id)}: tangan ${e.number} dimainkan`,
  ],
  'feed.hand_disputed': [
    'Tangan dilaporkan semula',
    (e, s) => `${s.name(e.feed_id)}: tangan ${e.number} dilaporkan dengan angka lain`,
  ],
  'feed.version_booked': [
    'Versi tangan direkodkan',
    (e, s) =>
      `${s.name(e.feed_id)}: versi ${e.version} tangan ${e.number} direkodkan${because(e.reason)}`,
  ],
  'feed.history_reported': [
    'Sejarah tangan',
    (e, s) => `${s.name(e.feed_id)}: sejarah tangan ${e.number} diterima`,
  ],
  'feed.stay_revised': [
    'Cip dalam talian dinyatakan semula',
    (e, s) =>
      `${s.name(e.feed_id)}: cip ${s.name(e.player_id)} di meja ${e.table_number} dinyatakan semula`,
  ],
  'feed.finding_raised': [
    'Penemuan dibangkitkan',
    (e, s) => `${s.name(e.feed_id)}: ada yang tidak sepadan (${codes[e.code]})`,
  ],
  'feed.finding_cleared': [
    'Penemuan selesai',
    (e, s) => `${s.name(e.feed_id)}: satu penemuan selesai (${codes[e.code]})`,
  ],
  'feed.finding_written_off': [
    'Penemuan dihapus kira',
    (e, s) =>
      `${s.name(e.feed_id)}: satu penemuan dihapus kira (${codes[e.code]})${because(e.reason)}`,
  ],
  'feed.top_up_decided': [
    'Tambahan cip dibetulkan',
    (e, s) =>
      `${s.name(e.feed_id)}: tambahan cip ${s.name(e.player_id)} di meja ${e.table_number} dibetulkan${because(e.reason)}`,
  ],
  'feed.message_set_aside': [
    'Mesej diketepikan',
    (e, s) => `${s.name(e.feed_id)}: mesej yang tidak dapat dibaca diketepikan`,
  ],
  'rakeback.period_closed': [
    'Rakeback dikira',
    (e, s) => `Rakeback dari ${s.day(e.from)} hingga ${s.day(e.to)} berjumlah ${s.money(e.total)}`,
  ],
  'rakeback.rakeback_counted': [
    'Rakeback dihitung',
    (e, s) => `Rakeback ${s.name(e.player_id)} dihitung`,
  ],
};
