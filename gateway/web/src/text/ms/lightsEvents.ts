import type { Tellings } from '../telling';

export const lightsEvents: Tellings<'lights'> = {
  'lights.broker_saved': [
    'Lampu disediakan',
    ({ settings: { address, is_active } }) =>
      is_active
        ? `Lampu ditetapkan untuk menggunakan broker di ${address.host}`
        : `Lampu diputuskan daripada broker di ${address.host}`,
  ],
  'lights.lamp_wired': [
    'Lampu meja disediakan',
    (e, s) =>
      `Lampu meja ${s.name(e.table_id)} ditetapkan pada output ${e.wiring.channel} di ${e.wiring.device}`,
  ],
  'lights.lamp_removed': ['Lampu dibuang', (e, s) => `Lampu meja ${s.name(e.table_id)} dibuang`],
  'lights.lamp_lit': [
    'Lampu dihidupkan secara manual',
    (e, s) =>
      `Lampu meja ${s.name(e.table_id)} dihidupkan secara manual, hingga ${s.time(e.until)}`,
  ],
  'lights.lamp_put_out': [
    'Lampu dipadamkan secara manual',
    (e, s) => `Lampu meja ${s.name(e.table_id)} dipadamkan secara manual`,
  ],
};
