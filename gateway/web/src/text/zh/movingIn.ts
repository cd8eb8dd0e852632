export const movingIn = { title: '数据迁入' };
