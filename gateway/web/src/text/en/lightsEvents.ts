import type { Tellings } from '../telling';

export const lightsEvents: Tellings<'lights'> = {
  'lights.broker_saved': [
    'Lights set up',
    ({ settings: { address, is_active } }) =>
      is_active
        ? `The lights were set to use the broker at ${address.host}`
        : `The lights were disconnected from the broker at ${address.host}`,
  ],
  'lights.lamp_wired': [
    'Lamp set up',
    (e, s) =>
      `The lamp of table ${s.name(e.table_id)} was set to output ${e.wiring.channel} of ${e.wiring.device}`,
  ],
  'lights.lamp_removed': [
    'Lamp removed',
    (e, s) => `The lamp of table ${s.name(e.table_id)} was removed`,
  ],
  'lights.lamp_lit': [
    'Lamp switched on by hand',
    (e, s) =>
      `The lamp of table ${s.name(e.table_id)} was switched on by hand, until ${s.time(e.until)}`,
  ],
  'lights.lamp_put_out': [
    'Lamp switched off by hand',
    (e, s) => `The lamp of table ${s.name(e.table_id)} was switched off by hand`,
  ],
};
