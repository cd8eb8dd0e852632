import type { chain as api } from '@api';
import { because, type Tellings } from '../telling';

const standings: Record<api.Standing, string> = {
  in_step: 'Seiring',
  restored: 'Dipulihkan daripada salinan',
  diverged: 'Berbeza daripada ibu pejabat',
  superseded: 'Digantikan salinan yang dipulihkan',
  code_taken: 'Kod sudah digunakan',
  origin_taken: 'Asal sudah digunakan',
};

export const chain = {
  title: 'Rangkaian',
  venues: 'Premis',
  revenue: 'Hasil',
  erasures: 'Pemadaman',
  reconciliation: 'Penyesuaian',
  standards: 'Piawai',
  byHeadOffice: 'Ditetapkan ibu pejabat',
  keptAt: (venue: string) => `Dompet ini disimpan di ${venue}.`,
  outOfReach: (venue: string) =>
    `Dompet ini disimpan di ${venue}, yang tidak dapat dihubungi. Angka ini hanya yang ada di sini.`,
  link: 'Pautan untuk semua premis',
  linkHint: (chain: string) =>
    `Ia melog masuk satu telefon, dalam sehari, untuk menyertai senarai di mana-mana premis ${chain}.`,
  myLink: 'Senarai di premis lain',
};

export const chainEvents: Tellings<'chain' | 'roaming'> = {
  'chain.joined': ['Menyertai rangkaian', (e) => `Buku akaun menyertai ${e.organisation}`],
  'chain.standing_changed': [
    'Kedudukan dalam rangkaian',
    (e) => `Kedudukan dengan ibu pejabat: ${standings[e.standing]}`,
  ],
  'chain.directory_read': ['Berita ibu pejabat', () => 'Berita daripada ibu pejabat diterima'],
  'chain.peer_saved': ['Premis rangkaian', (e) => `${e.peer.name} ialah premis dalam rangkaian`],
  'chain.standard_set': [
    'Ditetapkan ibu pejabat',
    (e, s) => `Ibu pejabat kini menetapkan ${s.name(e.subject_id)}`,
  ],
  'chain.home_named': [
    'Premis dompet',
    (e, s) => `Dompet ${s.name(e.player_id)} disimpan di ${s.name(e.home_id)}`,
  ],
  'chain.venue_cloned': [
    'Premis diklon',
    (e, s) => `Premis disediakan sebagai salinan ${s.name(e.source_id)}`,
  ],
  'roaming.hold_asked': [
    'Tahanan diminta',
    (e, s) =>
      `${s.name(e.home_id)} diminta menahan ${s.money(e.amount)} daripada kredit ${s.name(e.player_id)}`,
  ],
  'roaming.hold_captured': [
    'Kredit pelawat dibelanjakan',
    (e, s) =>
      `${s.name(e.player_id)} membelanjakan ${s.money(e.amount)} daripada kreditnya di ${s.name(e.home_id)}`,
  ],
  'roaming.hold_voided': [
    'Tahanan dibatalkan',
    (e, s) => `Tahanan kredit ${s.name(e.player_id)} di ${s.name(e.home_id)} dibatalkan`,
  ],
  'roaming.sent_home': [
    'Kredit dihantar pulang',
    (e, s) =>
      `${s.money(e.amount)} dan sebarang ganjaran dihantar ke dompet ${s.name(e.player_id)} di ${s.name(e.home_id)}`,
  ],
  'roaming.debt_adjusted': [
    'Hutang dibetulkan',
    (e, s) => `Hutang ${s.name(e.peer_id)} diubah sebanyak ${s.money(e.amount)}: ${e.reason}`,
  ],
  'roaming.sent_back': [
    'Kredit dikembalikan',
    (e, s) =>
      `${s.money(e.amount)} dikembalikan oleh ${s.name(e.home_id)}, yang telah memadam ${s.name(e.player_id)}`,
  ],
  'roaming.venue_paid': [
    'Premis dibayar',
    (e, s) => `${s.money(e.amount)} dibayar kepada ${s.name(e.peer_id)} melalui pindahan bank`,
  ],
  'roaming.notes_acknowledged': [
    'Pindahan diakui',
    (e, s) => `${s.name(e.peer_id)} mengakui pindahan`,
  ],
  'roaming.notes_reopened': [
    'Pindahan dihantar semula',
    (e, s) => `${s.name(e.peer_id)} dipulihkan, dan pindahannya dihantar semula`,
  ],
  'roaming.hold_placed': [
    'Kredit ditahan',
    (e, s) =>
      `${s.money(e.amount)} daripada kredit ${s.name(e.player_id)} ditahan untuk ${s.name(e.peer_id)}`,
  ],
  'roaming.hold_taken': [
    'Kredit ditahan diambil',
    (e, s) =>
      `${s.name(e.peer_id)} mengambil ${s.money(e.amount)} yang dibelanjakan ${s.name(e.player_id)} di sana`,
  ],
  'roaming.capture_covered': [
    'Tahanan hilang dilunaskan',
    (e, s) =>
      `Dompet ${s.name(e.player_id)} melunaskan ${s.money(e.amount)} yang kurang bagi belanja di ${s.name(e.peer_id)}`,
  ],
  'roaming.hold_released': [
    'Tahanan dilepaskan',
    (e, s) =>
      `${s.money(e.amount)} yang ditahan untuk ${s.name(e.peer_id)} kembali ke dompet ${s.name(e.player_id)}${because(e.reason)}`,
  ],
  'roaming.note_received': [
    'Pindahan diterima',
    (e, s) => `${s.money(e.amount)} diterima daripada ${s.name(e.peer_id)}`,
  ],
  'roaming.wallet_frozen': [
    'Dompet dibekukan',
    (e, s) => `Dompet ${s.name(e.player_id)} dibekukan selepas pemulihan`,
  ],
  'roaming.wallet_thawed': [
    'Dompet dinyahbeku',
    (e, s) =>
      `Dompet ${s.name(e.player_id)} disemak dan dilaraskan ${s.signed(e.adjustment)}${because(e.reason)}`,
  ],
};
