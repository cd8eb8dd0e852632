export const rental = {
  title: 'Rentals',
};
