import type { Tellings } from '../telling';

export const printingEvents: Tellings<'printing'> = {
  'printing.printer_set_up': [
    'Impressora configurada',
    (e) => `A impressora ${e.setup.name} foi configurada em ${e.setup.host}`,
  ],
  'printing.printer_removed': [
    'Impressora removida',
    (e, s) => `A impressora ${s.name(e.printer_id)} foi removida`,
  ],
  'printing.slip_printed': [
    'Resumo do turno impresso',
    (e, s) => `O resumo de um turno em ${s.name(e.drawer_id)} foi impresso`,
  ],
};
