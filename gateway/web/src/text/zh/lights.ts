export const lights = {
  title: '灯控',
  on: '开灯',
  off: '关灯',
  lit: (table: string, until: string) => `${table} 的灯将亮到 ${until}`,
  putOut: (table: string) => `${table} 的灯已关`,
};
