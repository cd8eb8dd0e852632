export const movingIn = { title: 'Pindah masuk' };
