import type { Text } from '../en';

export const till: Text['till'] = {
  title: 'Caja',
};
