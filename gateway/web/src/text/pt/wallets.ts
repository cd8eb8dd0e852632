import type { Text } from '../en';

export const wallets: Text['wallets'] = {
  title: 'Carteira',
};
