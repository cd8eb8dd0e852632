export const lights = { title: 'Luzes' };
