import type { Tellings } from '../telling';

export const printingEvents: Tellings<'printing'> = {
  'printing.printer_set_up': [
    'Printer set up',
    (e) => `The printer ${e.setup.name} was set up at ${e.setup.host}`,
  ],
  'printing.printer_removed': [
    'Printer removed',
    (e, s) => `The printer ${s.name(e.printer_id)} was removed`,
  ],
  'printing.slip_printed': [
    'Shift slip printed',
    (e, s) => `The slip of a shift on ${s.name(e.drawer_id)} was printed`,
  ],
};
