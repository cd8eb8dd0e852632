export const counter = { title: 'counter' };
