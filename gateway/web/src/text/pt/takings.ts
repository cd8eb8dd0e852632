import type { Text } from '../en';

export const takings: Text['takings'] = {
  title: 'Receitas',
};
