import type { Text } from '../en';

export const hall: Text['hall'] = {
  title: 'Dewan',
};
