import type { Tellings } from '../telling';

const retired = ({ is_active }: { is_active: boolean }) => (is_active ? '' : ', y no está en uso');

export const termsEvents: Tellings<'terms'> = {
  'terms.settings_changed': [
    'Ajustes de cobro cambiados',
    () => 'Se cambiaron los ajustes de cobro',
  ],
};

export const offerEvents: Tellings<'offers'> = {
  'offers.tier_saved': [
    'Nivel guardado',
    (e) => `Se guardó el nivel ${e.tier.name}${retired(e.tier)}`,
  ],
  'offers.campaign_saved': [
    'Campaña guardada',
    (e) =>
      e.campaign.code
        ? `Se guardó la campaña ${e.campaign.name} con el cupón ${e.campaign.code}${retired(e.campaign)}`
        : `Se guardó la campaña automática ${e.campaign.name}${retired(e.campaign)}`,
  ],
  'offers.item_saved': [
    'Artículo guardado',
    (e, s) =>
      e.item.price === null
        ? `Se guardó el premio ${e.item.name}${retired(e.item)}`
        : `Se guardó el artículo ${e.item.name} a ${s.money(e.item.price)}${retired(e.item)}`,
  ],
  'offers.top_up_offer_saved': [
    'Oferta de recarga guardada',
    (e, s) =>
      `Se guardó la oferta ${e.offer.name} para recargas desde ${s.money(e.offer.min_amount)}${retired(e.offer)}`,
  ],
};
