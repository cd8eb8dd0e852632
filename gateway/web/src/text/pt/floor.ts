import type { Text } from '../en';

export const floor: Text['floor'] = {
  title: 'Salão',
};
