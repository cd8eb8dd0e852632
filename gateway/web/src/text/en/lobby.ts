export const lobby = {
  title: 'Games',
};
