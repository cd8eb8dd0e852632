export const movingIn = { title: 'moving_in' };
