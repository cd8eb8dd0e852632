export const printing = { title: 'Impressoras', email: 'E-mail' };
