export const printing = { title: 'Pencetak', email: 'E-mel' };
