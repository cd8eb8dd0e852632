export const words = {
  broker: 'MQTT broker',
  about:
    'Each table’s lamp can come on when play starts, and go out when it stops. That takes Tasmota or Shelly relays, and the MQTT broker that they connect to.',
  setUp: 'Set up',
  change: 'Change',
  host: 'Host name or IP address',
  port: 'Port',
  tls: 'Use TLS',
  certificate: 'Certificate, if no public authority signed it',
  user: 'User',
  passwordKept: 'Leave the password empty to keep it.',
  passwordAgain: 'Type the password again, since the address or the user has changed.',
  darkWhenPaused: 'Switch a lamp off while its table is paused',
  litPastZero: 'Keep a lamp on when its countdown runs out',
  isActive: 'Let Baize switch the lamps',
  states: {
    off: 'Baize is leaving the lamps alone.',
    connecting: 'Connecting…',
    connected: 'Connected.',
    unknown_host: 'No machine of that name was found.',
    unreachable:
      'The broker cannot be reached. Check that it is running, and its address, port and TLS.',
    no_answer: 'The broker does not answer.',
    not_trusted:
      'TLS failed. Check the port, and that the certificate is in date and for this host.',
    login_refused: 'The broker refused the user or the password.',
    turned_away: 'What is at that address does not take this MQTT connection.',
  },
  meanwhile: 'Tables work as usual, and the lamps will catch up.',
  lamps: 'Lamps',
  noTables: 'There are no timed tables yet. Add them under Hall.',
  noLamp: 'No lamp',
  lit: 'On',
  litUntil: (time: string) => `On until ${time}`,
  dark: 'Off',
  inPlay: 'In play',
  online: 'Relay online',
  offline: 'Relay offline',
  test: 'Test',
  tested: (table: string) => `The lamp of ${table} should blink for two seconds`,
  lampOf: (table: string) => `The lamp of ${table}`,
  removed: (table: string) => `The lamp of ${table} was removed`,
  taken: (table: string) => `That output already switches ${table}.`,
  relay: 'Relay',
  relays: {
    tasmota: 'Tasmota',
    shelly_gen1: 'Shelly, first generation',
    shelly_plus: 'Shelly Plus, Pro or later',
    custom: 'Another kind',
  },
  device: 'Device',
  channel: 'Output, from 1',
  deviceHints: {
    tasmota: 'The device is the Topic in the relay’s MQTT settings, such as tasmota_4F2A10.',
    shelly_gen1:
      'The device is what follows shellies/ in the relay’s topics, such as shelly1-4F2A10.',
    shelly_plus:
      'The device is the relay’s MQTT prefix, such as shellyplus1-a8032a4f2a10. Leave RPC over MQTT on.',
  },
  templates: {
    about:
      'These may hold {device}, {table}, and the output as {channel}, from 1, or {index}, from 0.',
    topic: 'Topic for commands',
    on: 'Message for on',
    off: 'Message for off',
    online_topic: 'Topic where it announces itself (optional)',
    online: 'Its message when online (optional)',
  },
};

export type LightsText = typeof words;
