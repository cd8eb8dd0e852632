export const takings = {
  title: 'Takings',
};
