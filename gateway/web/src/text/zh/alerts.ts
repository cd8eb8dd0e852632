export const alerts = {
  title: '需要处理',
  stock: {
    brief: '库存不足',
    full: (name: string, left: number) => `${name}库存不足：剩余 ${left}。`,
  },
  printing: { brief: '打印失败', full: (count: number) => `需要处理的打印任务：${count} 个。` },
  variance: {
    brief: '钱箱差额',
    full: (drawer: string, amount: string, when: string) =>
      `${drawer}在 ${when} 交班时相差 ${amount}。`,
  },
  lights: {
    brief: '灯控离线',
    full: '无法连接灯具的 MQTT 服务器。桌台照常运行，恢复后灯具会自动同步。',
  },
};
