export const printing = { title: 'printing' };
