import type { Text } from '../en';

export const lobby: Text['lobby'] = {
  title: 'Partidas',
};
