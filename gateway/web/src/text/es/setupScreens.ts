import type { SetupText } from '../en/setupScreens';

export const words: SetupText = {
  wizard: {
    steps: {
      organisation: 'Organización',
      owner: 'Propietario',
      kinds: 'Tipo de local',
      venue: 'Local',
      tables: 'Mesas',
      rates: 'Tarifas',
      review: 'Listo para abrir',
    },
    step: (n, name) => `Paso ${n}: ${name}`,
    next: 'Siguiente',
    finish: 'Abrir los libros',
    open: 'Ir a Baize',
    wrongLink:
      'Este no es el enlace que mostró el servidor. Abre aquel, con todo lo que sigue al #.',
    intro: 'Cada paso se guarda: puedes salir y volver con el mismo enlace.',
    currency: 'Moneda',
    currencyHint: 'El nombre y la moneda no se pueden cambiar una vez abiertos los libros.',
    ownerHint:
      'Iniciarás sesión con estos datos. El propietario puede hacerlo todo y añade al resto del personal.',
    passwordAgain: 'Repite la contraseña',
    passwordHint: (least) => `Al menos ${least} caracteres.`,
    passwordKept: 'Déjala vacía para conservar la que diste.',
    passwordsDiffer: 'Las dos contraseñas no coinciden.',
    kindsHint: 'Marca todo lo que corresponda. Los menús mostrarán solo lo que usas.',
    cueTablesHint:
      'Las mesas de billar llevan el nombre de su tipo y un número. Puedes cambiarlo después.',
    type: 'Tipo',
    count: 'Cuántas',
    usualType: 'Pool',
    addType: 'Añadir un tipo de mesa',
    removeType: (type) => `Quitar ${type}`,
    pokerTables: 'Mesas de póquer',
    hourly: (type) => `${type}, por hora`,
    hourlyHint: 'Las horas punta, la cortesía y los paquetes se añaden en Ajustes.',
    rake: 'Rake, % del bote',
    cap: 'Tope',
    rakeHint: 'Déjalos vacíos si no hay rake, o para cobrar por tiempo desde Ajustes.',
    anHour: (type, price) => `${type} ${price} por hora`,
    rakeOf: (share) => `Rake del ${share}`,
    upTo: (cap) => `hasta ${cap}`,
    reviewHint: 'Esto inicia tu sesión, y el enlace deja de funcionar.',
  },
  kinds: {
    question: 'Qué tipo de local es este',
    about:
      'Los menús y las pestañas muestran solo lo que estos usan, o todo si no marcas ninguno. No se borra nada.',
    save: 'Actualizar los menús',
    saved: 'Se actualizaron los menús',
    names: {
      home_game: 'Partida en casa',
      poker_room: 'Sala de póquer',
      cue_hall: 'Sala de billar',
    },
    hints: {
      home_game: 'Buy-ins entre amigos, liquidación y clasificación.',
      poker_room: 'Mesas de cash, listas de espera, caja de fichas y torneos.',
      cue_hall: 'Mesas por horas, reservas, alquileres y barra.',
    },
  },
  welcome: {
    title: 'Tus libros están abiertos',
    about: 'Ya puedes empezar. Esto se puede hacer en cualquier momento.',
    start: 'Empezar',
    errands: {
      moveIn: ['Trae tus datos', 'Socios, carta y ventas pasadas de tu caja anterior.'],
      menu: ['Prepara la carta', 'Lo que vende la barra, y sus precios.'],
      printers: ['Añade tus impresoras', 'Para recibos y comandas de cocina.'],
      billing: ['Configura los impuestos', 'Impuesto, redondeo y el texto de los recibos.'],
      ledgers: ['Trae partidas pasadas', 'De los registros de PokerNow.'],
      staff: ['Añade a tu personal', 'Cada uno con un rol y una contraseña, un enlace o un PIN.'],
    },
  },
  terminal: {
    about:
      'El personal se turna en este dispositivo: cada uno toca su nombre y escribe su PIN. Comparte solo uno que se quede en el local.',
    usualName: 'Recepción',
    share: 'Compartir este dispositivo',
    isShared:
      'Este dispositivo es compartido. Al dejar de compartirlo se cierra tu sesión, y los PIN ya no sirven en él.',
    stop: 'Dejar de compartir',
    tapName: 'Toca tu nombre.',
    nobody:
      'Nadie tiene PIN todavía. Entra con tu contraseña y define uno, o pídeselo a un propietario.',
    unlock: 'Desbloquear',
    byPassword: 'Usar contraseña',
    byPin: 'Usar PIN',
  },
};
