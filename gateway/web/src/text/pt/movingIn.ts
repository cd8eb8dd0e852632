export const movingIn = { title: 'Migração' };
