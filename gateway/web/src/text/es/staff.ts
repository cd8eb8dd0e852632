import type { Text } from '../en';
import type { Tellings } from '../telling';

export const staff: Text['staff'] = {
  roles: {
    owner: 'propietario',
    manager: 'gerente',
    operator: 'operador',
    auditor: 'auditor',
    support: 'soporte',
    member: 'socio',
    display: 'pantalla',
    metrics: 'métricas',
    feed: 'fuente',
    kiosk: 'quiosco',
  },
  signIn: 'Iniciar sesión',
  signOut: 'Cerrar sesión',
  forgotPassword: '¿Olvidaste tu contraseña?',
  terminal: 'Terminal compartido',
  lock: (name) => `Bloquear (${name})`,
  lockedOffline: 'Bloqueado. Se podrá desbloquear cuando responda el servidor.',
  pinLength: 'De 4 a 12 dígitos.',
  pinUnlocks: 'Desbloquea un terminal compartido.',
  pinSetFor: (email) => `${email} tiene un PIN nuevo`,
  noAccount: '¿No tienes contraseña? Pide un enlace de acceso al anfitrión.',
  venue: 'Local',
  share: 'Compartir',
  shareTitle: 'Compartir un enlace de lectura',
  shareHint: 'Quien tenga el enlace puede seguirlo en vivo, sin cambiar nada ni ver nada más.',
  makeLink: 'Crear enlace',
  link: 'Enlace',
  scanLink: 'Código QR del enlace',
  loopbackLink:
    'Esta dirección solo funciona en este equipo. Para teléfonos, inicia Baize con --lan.',
  copyLink: 'Copiar enlace',
  revokeLinks: 'Revocar los enlaces',
  linksRevoked: 'Los enlaces ya no funcionan',
  linkDead: 'Este enlace ya no funciona. Pide otro al anfitrión.',
  readOnly: 'En vivo, solo lectura',
};

export const staffEvents: Tellings<'staff'> = {
  'staff.user_added': [
    'Usuario añadido',
    (e, s) => `Se añadió a ${s.name(e.user_id)} como ${staff.roles[e.role]}`,
  ],
  'staff.user_changed': [
    'Acceso cambiado',
    (e, s) =>
      `Nuevo acceso de ${s.name(e.user_id)}: ${e.disabled ? 'desactivado' : staff.roles[e.role]}`,
  ],
  'staff.program_named': [
    'Token de API nombrado',
    (e, s) => `Entraron en uso los tokens de API llamados ${s.name(e.actor_id)}`,
  ],
};
