export const office = {
  title: 'Cage',
};
