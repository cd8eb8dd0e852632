import type { Tellings } from '../telling';

export const printingEvents: Tellings<'printing'> = {
  'printing.printer_set_up': [
    'Impresora configurada',
    (e) => `La impresora ${e.setup.name} se configuró en ${e.setup.host}`,
  ],
  'printing.printer_removed': [
    'Impresora quitada',
    (e, s) => `Se quitó la impresora ${s.name(e.printer_id)}`,
  ],
  'printing.slip_printed': [
    'Resumen del turno impreso',
    (e, s) => `Se imprimió el resumen de un turno en ${s.name(e.drawer_id)}`,
  ],
};
