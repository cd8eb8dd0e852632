import type { Tellings } from '../telling';

const retired = ({ is_active }: { is_active: boolean }) => (is_active ? '' : ', and is not in use');

export const termsEvents: Tellings<'terms'> = {
  'terms.settings_changed': ['Till settings changed', () => 'The till’s settings were changed'],
};

export const offerEvents: Tellings<'offers'> = {
  'offers.tier_saved': ['Tier saved', (e) => `The tier ${e.tier.name} was saved${retired(e.tier)}`],
  'offers.campaign_saved': [
    'Campaign saved',
    (e) =>
      e.campaign.code
        ? `The campaign ${e.campaign.name} was saved with the coupon ${e.campaign.code}${retired(e.campaign)}`
        : `The automatic campaign ${e.campaign.name} was saved${retired(e.campaign)}`,
  ],
  'offers.item_saved': [
    'Item saved',
    (e, s) =>
      e.item.price === null
        ? `The reward ${e.item.name} was saved${retired(e.item)}`
        : `The item ${e.item.name} was saved at ${s.money(e.item.price)}${retired(e.item)}`,
  ],
  'offers.top_up_offer_saved': [
    'Top-up offer saved',
    (e, s) =>
      `The offer ${e.offer.name} was saved for top-ups from ${s.money(e.offer.min_amount)}${retired(e.offer)}`,
  ],
};
