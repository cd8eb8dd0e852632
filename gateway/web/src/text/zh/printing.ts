export const printing = { title: '打印机', email: '电子邮件' };
