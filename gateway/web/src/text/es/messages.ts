import type { outbox } from '@api';
import type { Text } from '../en';
import type { Say, Tellings } from '../telling';

const faults: Record<outbox.Fault, string> = {
  rejected: 'El proveedor lo rechazó',
  busy: 'El proveedor estaba ocupado o caído',
  unreachable: 'No se pudo contactar con el proveedor',
  expired: 'El plazo se agotó antes',
  bad_number: 'El teléfono está incompleto o no es válido',
  device_gone: 'Ese teléfono ya no recibe avisos',
  not_set_up: 'El servidor no está configurado para enviarlo',
  unanswered: 'El proveedor no respondió',
  interrupted: 'El servidor se detuvo durante el envío',
  restored: 'Se restauraron los libros, y el equipo perdido pudo haberlo enviado',
  out_of_paper: 'La impresora no tiene papel',
  printer_stopped: 'La impresora está abierta o atascada',
  not_a_printer: 'No respondió ninguna impresora',
  queue_full: 'La cola de la impresora estaba llena',
  insecure: 'El servidor de correo no tiene un cifrado fiable',
  bad_login: 'El servidor de correo rechazó el usuario o la contraseña',
};

export const messages: Text['messages'] = {
  tab: 'Mensajes',
  title: 'Mensajes a los jugadores',
  language: 'Idioma de los mensajes',
  sms: 'Enviar las llamadas también por SMS',
  noAccount: 'Este servidor no tiene cuenta de Twilio, así que todos los SMS fallarán.',
  callingCode: 'Prefijo del país',
  callingCodeHint: 'Como +34. Completa los teléfonos que se escribieron sin él.',
  saved: 'Ajustes de mensajes guardados',
  troubles: 'Mensajes que quizá no llegaron',
  failed: {
    sms: (name) => `El SMS a ${name} no se envió`,
    push: (name) => `El aviso a ${name} no se envió`,
    email: (name) => `El correo a ${name} no se envió`,
  },
  inDoubt: {
    sms: (name) => `El SMS a ${name} quizá no se envió`,
    push: (name) => `El aviso a ${name} quizá no se envió`,
    email: (name) => `El correo a ${name} quizá no se envió`,
  },
  faults,
  earlier: (count) => `Y ${count} más`,
  dismiss: 'Descartar',
  dismissAll: 'Descartar todos',
  notify: {
    start: 'Avisarme con la app cerrada',
    stop: 'Dejar de avisarme',
    on: 'Este teléfono recibe tus llamadas, incluso con la app cerrada.',
    insecure:
      'Esta sala no puede enviar avisos, porque su dirección no usa HTTPS. Deja la app abierta.',
    unsupported:
      'Este navegador no tiene notificaciones. En un iPhone, añade la app a la pantalla de inicio y ábrela desde allí.',
    denied:
      'Las notificaciones están bloqueadas para este sitio. Permítelas en los ajustes del navegador.',
    refused: 'Este navegador no activó las notificaciones. Una ventana privada nunca lo hace.',
  },
};

const channels: Record<outbox.Channel, string> = {
  sms: 'Un SMS',
  push: 'Un aviso',
  print: 'Un impreso',
  email: 'Un correo',
};

const message = (e: { channel: outbox.Channel; party_id: string }, s: Say) =>
  `${channels[e.channel]} para ${s.name(e.party_id)}`;

export const outboxEvents: Tellings<'outbox'> = {
  'outbox.message_settings_changed': [
    'Ajustes de mensajes cambiados',
    (e) =>
      `Se cambiaron los ajustes de mensajes, con los SMS ${e.sms ? 'activados' : 'desactivados'}`,
  ],
  'outbox.message_queued': ['Mensaje en cola', (e, s) => `${message(e, s)} entró en la cola`],
  'outbox.message_attempted': ['Mensaje en envío', (e, s) => `${message(e, s)} se está enviando`],
  'outbox.message_sent': ['Mensaje enviado', (e, s) => `${message(e, s)} se envió`],
  'outbox.message_deferred': [
    'Mensaje aplazado',
    (e, s) =>
      `${message(e, s)} se reintentará a las ${s.time(e.until)}. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_failed': [
    'Mensaje fallido',
    (e, s) => `${message(e, s)} no se envió. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_in_doubt': [
    'Mensaje en duda',
    (e, s) => `${message(e, s)} quizá no se envió. ${faults[e.setback.fault]}`,
  ],
  'outbox.message_withdrawn': ['Mensaje retirado', (e, s) => `${message(e, s)} se retiró`],
  'outbox.trouble_dismissed': [
    'Alerta de mensaje descartada',
    (e, s) => `Se descartó la alerta sobre un mensaje para ${s.name(e.party_id)}`,
  ],
  'outbox.email_set_up': [
    'Correo configurado',
    (e) => `El correo se configuró para salir por ${e.host}`,
  ],
  'outbox.email_turned_off': ['Correo desactivado', () => 'Se desactivó el correo'],
  'outbox.device_subscribed': [
    'Avisos activados',
    (e, s) => `${s.name(e.player_id)} activó los avisos en un dispositivo`,
  ],
  'outbox.device_forgotten': [
    'Avisos desactivados',
    (e, s) => `Un dispositivo de ${s.name(e.player_id)} ya no recibe avisos`,
  ],
};
