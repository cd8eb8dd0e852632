/** The same in every language, so that hands can learn them. */
export const shortcuts = { start: 'S', pause: 'P', stop: 'X', transfer: 'T', member: 'M' };
