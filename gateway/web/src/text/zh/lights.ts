export const lights = { title: '灯控' };
