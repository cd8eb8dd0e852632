import type { Tellings } from '../telling';

const retired = ({ is_active }: { is_active: boolean }) => (is_active ? '' : '，目前未启用');

export const termsEvents: Tellings<'terms'> = {
  'terms.settings_changed': ['修改收银设置', () => '收银设置已修改'],
};

export const offerEvents: Tellings<'offers'> = {
  'offers.tier_saved': ['保存会员等级', (e) => `会员等级 ${e.tier.name} 已保存${retired(e.tier)}`],
  'offers.campaign_saved': [
    '保存活动',
    (e) =>
      e.campaign.code
        ? `活动 ${e.campaign.name} 已保存，券码为 ${e.campaign.code}${retired(e.campaign)}`
        : `自动生效的活动 ${e.campaign.name} 已保存${retired(e.campaign)}`,
  ],
  'offers.item_saved': [
    '保存商品',
    (e, s) =>
      e.item.price === null
        ? `兑换品 ${e.item.name} 已保存${retired(e.item)}`
        : `商品 ${e.item.name} 已保存，售价 ${s.money(e.item.price)}${retired(e.item)}`,
  ],
  'offers.top_up_offer_saved': [
    '保存充值优惠',
    (e, s) =>
      `充值优惠 ${e.offer.name} 已保存，充值满 ${s.money(e.offer.min_amount)} 可享${retired(e.offer)}`,
  ],
};
