import type { Tellings } from '../telling';

export const lightsEvents: Tellings<'lights'> = {
  'lights.broker_saved': [
    'Luzes configuradas',
    ({ settings: { address, is_active } }) =>
      is_active
        ? `As luzes passaram a usar o broker em ${address.host}`
        : `As luzes foram desconectadas do broker em ${address.host}`,
  ],
  'lights.lamp_wired': [
    'Luz configurada',
    (e, s) =>
      `A luz da mesa ${s.name(e.table_id)} foi ligada à saída ${e.wiring.channel} de ${e.wiring.device}`,
  ],
  'lights.lamp_removed': [
    'Luz removida',
    (e, s) => `A luz da mesa ${s.name(e.table_id)} foi removida`,
  ],
  'lights.lamp_lit': [
    'Luz acesa manualmente',
    (e, s) => `A luz da mesa ${s.name(e.table_id)} foi acesa manualmente, até ${s.time(e.until)}`,
  ],
  'lights.lamp_put_out': [
    'Luz apagada manualmente',
    (e, s) => `A luz da mesa ${s.name(e.table_id)} foi apagada manualmente`,
  ],
};
