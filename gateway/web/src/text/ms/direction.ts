export const direction = {};
