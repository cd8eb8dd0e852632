import type { Tellings } from '../telling';

export const printingEvents: Tellings<'printing'> = {
  'printing.printer_set_up': [
    '设置打印机',
    (e) => `打印机 ${e.setup.name} 已设置，地址 ${e.setup.host}`,
  ],
  'printing.printer_removed': ['移除打印机', (e, s) => `打印机 ${s.name(e.printer_id)} 已移除`],
  'printing.slip_printed': ['打印交班单', (e, s) => `${s.name(e.drawer_id)} 的交班单已打印`],
};
