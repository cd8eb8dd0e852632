export const movingIn = { title: 'Move in' };
