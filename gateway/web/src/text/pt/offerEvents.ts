import type { Tellings } from '../telling';

const retired = ({ is_active }: { is_active: boolean }) =>
  is_active ? '' : ', e está fora de uso';

export const termsEvents: Tellings<'terms'> = {
  'terms.settings_changed': [
    'Cobrança alterada',
    () => 'As configurações de cobrança foram alteradas',
  ],
};

export const offerEvents: Tellings<'offers'> = {
  'offers.tier_saved': ['Nível salvo', (e) => `O nível ${e.tier.name} foi salvo${retired(e.tier)}`],
  'offers.campaign_saved': [
    'Campanha salva',
    (e) =>
      e.campaign.code
        ? `A campanha ${e.campaign.name} foi salva com o cupom ${e.campaign.code}${retired(e.campaign)}`
        : `A campanha automática ${e.campaign.name} foi salva${retired(e.campaign)}`,
  ],
  'offers.item_saved': [
    'Item salvo',
    (e, s) =>
      e.item.price === null
        ? `O brinde ${e.item.name} foi salvo${retired(e.item)}`
        : `O item ${e.item.name} foi salvo a ${s.money(e.item.price)}${retired(e.item)}`,
  ],
  'offers.top_up_offer_saved': [
    'Oferta de recarga salva',
    (e, s) =>
      `A oferta ${e.offer.name} foi salva para recargas a partir de ${s.money(e.offer.min_amount)}${retired(e.offer)}`,
  ],
};
