export const rental = { title: 'rental' };
