import type { Text } from '../en';

export const offers: Text['offers'] = {
  title: '优惠',
};
