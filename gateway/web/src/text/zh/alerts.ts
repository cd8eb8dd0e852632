export const alerts = { title: '提醒' };
