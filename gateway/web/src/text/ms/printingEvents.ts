import type { Tellings } from '../telling';

export const printingEvents: Tellings<'printing'> = {
  'printing.printer_set_up': [
    'Pencetak disediakan',
    (e) => `Pencetak ${e.setup.name} disediakan di ${e.setup.host}`,
  ],
  'printing.printer_removed': [
    'Pencetak dibuang',
    (e, s) => `Pencetak ${s.name(e.printer_id)} dibuang`,
  ],
  'printing.slip_printed': [
    'Slip syif dicetak',
    (e, s) => `Slip syif di ${s.name(e.drawer_id)} dicetak`,
  ],
};
