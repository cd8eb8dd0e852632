export const printing = { title: 'Printers', email: 'Email' };
