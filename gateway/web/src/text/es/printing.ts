export const printing = { title: 'Impresoras', email: 'Correo' };
