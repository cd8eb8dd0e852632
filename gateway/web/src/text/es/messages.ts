import type { Text } from '../en';

export const messages: Text['messages'] = {
  title: 'Mensajes',
};
