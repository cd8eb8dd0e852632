import type { Tellings } from '../telling';

export const lightsEvents: Tellings<'lights'> = {
  'lights.broker_saved': [
    'Luces configuradas',
    ({ settings: { address, is_active } }) =>
      is_active
        ? `Las luces usan el bróker de ${address.host}`
        : `Las luces se desconectaron del bróker de ${address.host}`,
  ],
  'lights.lamp_wired': [
    'Lámpara configurada',
    (e, s) =>
      `La lámpara de la mesa ${s.name(e.table_id)} se asignó a la salida ${e.wiring.channel} de ${e.wiring.device}`,
  ],
  'lights.lamp_removed': [
    'Lámpara quitada',
    (e, s) => `Se quitó la lámpara de la mesa ${s.name(e.table_id)}`,
  ],
  'lights.lamp_lit': [
    'Lámpara encendida a mano',
    (e, s) =>
      `Se encendió a mano la lámpara de la mesa ${s.name(e.table_id)}, hasta las ${s.time(e.until)}`,
  ],
  'lights.lamp_put_out': [
    'Lámpara apagada a mano',
    (e, s) => `Se apagó a mano la lámpara de la mesa ${s.name(e.table_id)}`,
  ],
};
