import type { LightsText } from '../en/lightsScreens';

export const words: LightsText = {
  broker: 'Bróker MQTT',
  about:
    'La lámpara de cada mesa puede encenderse al empezar el juego y apagarse al terminar. Hacen falta relés Tasmota o Shelly y el bróker MQTT al que se conectan.',
  setUp: 'Configurar',
  change: 'Cambiar',
  host: 'Nombre del equipo o dirección IP',
  port: 'Puerto',
  tls: 'Usar TLS',
  certificate: 'Certificado, si no lo firmó una autoridad pública',
  user: 'Usuario',
  passwordKept: 'Deja la contraseña vacía para conservarla.',
  passwordAgain: 'Escribe de nuevo la contraseña, porque cambió la dirección o el usuario.',
  darkWhenPaused: 'Apagar la lámpara mientras la mesa está en pausa',
  litPastZero: 'Dejar la lámpara encendida al agotarse el tiempo',
  isActive: 'Dejar que Baize controle las lámparas',
  states: {
    off: 'Baize no está controlando las lámparas.',
    connecting: 'Conectando…',
    connected: 'Conectado.',
    unknown_host: 'No se encontró ningún equipo con ese nombre.',
    unreachable:
      'No se puede conectar con el bróker. Comprueba que está en marcha, y su dirección, puerto y TLS.',
    no_answer: 'El bróker no responde.',
    not_trusted:
      'Falló TLS. Comprueba el puerto, y que el certificado esté vigente y sea de este equipo.',
    login_refused: 'El bróker rechazó el usuario o la contraseña.',
    turned_away: 'Lo que hay en esa dirección no acepta esta conexión MQTT.',
  },
  meanwhile: 'Las mesas funcionan como siempre, y las lámparas se pondrán al día.',
  lamps: 'Lámparas',
  noTables: 'Aún no hay mesas por tiempo. Añádelas en Billar.',
  noLamp: 'Sin lámpara',
  lit: 'Encendida',
  litUntil: (time: string) => `Encendida hasta las ${time}`,
  dark: 'Apagada',
  inPlay: 'En juego',
  online: 'Relé conectado',
  offline: 'Relé desconectado',
  test: 'Probar',
  tested: (table: string) => `La lámpara de ${table} debería cambiar durante dos segundos`,
  lampOf: (table: string) => `Lámpara de ${table}`,
  removed: (table: string) => `Se quitó la lámpara de ${table}`,
  taken: (table: string) => `Esa salida ya controla ${table}.`,
  relay: 'Relé',
  relays: {
    tasmota: 'Tasmota',
    shelly_gen1: 'Shelly, primera generación',
    shelly_plus: 'Shelly Plus, Pro o posterior',
    custom: 'Otro tipo',
  },
  device: 'Dispositivo',
  channel: 'Salida, desde 1',
  deviceHints: {
    tasmota: 'El dispositivo es el Topic de los ajustes MQTT del relé, como tasmota_4F2A10.',
    shelly_gen1:
      'El dispositivo es lo que sigue a shellies/ en los temas del relé, como shelly1-4F2A10.',
    shelly_plus:
      'El dispositivo es el prefijo MQTT del relé, como shellyplus1-a8032a4f2a10. Deja activado RPC por MQTT.',
  },
  templates: {
    about:
      'Pueden llevar {device}, {table} y la salida como {channel}, desde 1, o {index}, desde 0.',
    topic: 'Tema de las órdenes',
    on: 'Mensaje para encender',
    off: 'Mensaje para apagar',
    online_topic: 'Tema donde se anuncia (opcional)',
    online: 'Su mensaje al conectarse (opcional)',
  },
};
