import type { OrganisationText } from '../en/organisation';

export const words: OrganisationText = {
  role: 'Rol',
  onlyAt: 'Solo en estos locales. Sin marcar ninguno, en todos.',
  roleHints: {
    owner: 'Puede hacerlo todo, en todos los locales.',
    manager: 'Atiende el mostrador, cambia los ajustes y aprueba excepciones.',
    operator: 'Atiende el mostrador, la sala y la caja.',
    auditor: 'Consulta los libros y no cambia nada.',
    support: 'Consulta los libros, los comprueba y los reconstruye.',
    metrics: 'Solo lee las métricas del servidor.',
  },
  venues: {
    about:
      'Los locales comparten jugadores y monederos. Cada uno tiene sus mesas, su caja y su numeración de recibos.',
    add: 'Abrir un local',
    change: 'Cambiar',
    goTo: 'Ir a ese local',
    code: 'Código, para sus recibos',
    zone: 'Zona horaria',
    dayStarts: 'La jornada empieza a las',
    dayHint: 'Elige una hora con el local cerrado. Las jornadas ya registradas no cambian.',
    startsAt: (time) => `la jornada empieza a las ${time}`,
  },
  staff: {
    about: 'Solo un propietario añade personal o cambia lo que puede hacer.',
    add: 'Añadir un usuario',
    email: 'Correo',
    added: (email) => `Se añadió a ${email}. Dale un enlace de acceso o una contraseña.`,
    change: 'Cambiar rol',
    link: 'Enlace de acceso',
    linkHint: 'El enlace permite entrar una vez, en el plazo de un día. No se lo des a nadie más.',
    password: 'Poner contraseña',
    newPassword: 'Nueva contraseña',
    passwordHint: (least) =>
      `Al menos ${least} caracteres. Cierra su sesión en todos los dispositivos.`,
    passwordSet: (email) => `${email} tiene una contraseña nueva`,
    disable: 'Desactivar',
    enable: 'Activar',
    disabled: 'desactivado',
    wasDisabled: (email) => `Se cerró la sesión de ${email} y se desactivó`,
  },
  access: {
    about:
      'Los tokens y los dispositivos del personal que pueden entrar ahora. La revocación es inmediata.',
    add: 'Crear un token',
    days: 'Días de validez (0 es para siempre)',
    shownOnce: 'Cópialo ahora. No se volverá a mostrar.',
    copy: 'Copiar token',
    grants: {
      api_token: 'Tokens',
      session: 'Dispositivos con sesión',
      sign_in_link: 'Enlaces de acceso sin usar',
    },
    none: 'Ninguno',
    since: (time) => `desde ${time}`,
    until: (time) => `hasta ${time}`,
    endless: 'no caduca',
    revoke: 'Revocar',
    revoked: (name) => `Revocado: ${name}`,
  },
};
