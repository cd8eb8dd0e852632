import type { Tellings } from '../telling';

const retired = ({ is_active }: { is_active: boolean }) => (is_active ? '' : ', dan tidak aktif');

export const termsEvents: Tellings<'terms'> = {
  'terms.settings_changed': ['Tetapan bil diubah', () => 'Tetapan bil telah diubah'],
};

export const offerEvents: Tellings<'offers'> = {
  'offers.tier_saved': ['Tahap disimpan', (e) => `Tahap ${e.tier.name} disimpan${retired(e.tier)}`],
  'offers.campaign_saved': [
    'Kempen disimpan',
    (e) =>
      e.campaign.code
        ? `Kempen ${e.campaign.name} disimpan dengan kupon ${e.campaign.code}${retired(e.campaign)}`
        : `Kempen automatik ${e.campaign.name} disimpan${retired(e.campaign)}`,
  ],
  'offers.item_saved': [
    'Item disimpan',
    (e, s) =>
      e.item.price === null
        ? `Ganjaran ${e.item.name} disimpan${retired(e.item)}`
        : `Item ${e.item.name} disimpan pada harga ${s.money(e.item.price)}${retired(e.item)}`,
  ],
  'offers.top_up_offer_saved': [
    'Tawaran tambah nilai disimpan',
    (e, s) =>
      `Tawaran ${e.offer.name} disimpan untuk tambah nilai dari ${s.money(e.offer.min_amount)}${retired(e.offer)}`,
  ],
};
