import type { Text } from '../en';

export const office: Text['office'] = {
  title: 'Caixa',
};
