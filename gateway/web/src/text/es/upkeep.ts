export const upkeep = {
  title: 'Estado',
  warnings: {
    no_backup_place: {
      brief: 'Sin copias',
      full: 'Estos libros no tienen copia de seguridad. Si se pierde este equipo, se pierden con él. Un propietario puede fijar un lugar para las copias.',
    },
    backup_failed: {
      brief: 'Copia fallida',
      full: 'La última copia falló. Su disco puede estar lleno o desconectado.',
    },
    backup_overdue: {
      brief: 'Copia atrasada',
      full: 'La última copia correcta tiene más de dos días.',
    },
    verify_failed: {
      brief: 'Verificación fallida',
      full: 'La última verificación halló un fallo. Hay que avisar hoy a un propietario o a soporte.',
    },
    checkpoints_not_sent: {
      brief: 'Punto sin enviar',
      full: 'El punto de control de un día cerrado no se pudo enviar a su carpeta o webhook.',
    },
    disk_low: {
      brief: 'Disco casi lleno',
      full: 'El disco del servidor está casi lleno. Cuando se llene, no se podrá registrar nada.',
    },
    disk_full: {
      brief: 'Disco lleno',
      full: 'El disco del servidor está lleno. Se puede consultar todo, pero no registrar nada hasta que haya espacio.',
    },
    clock_held: {
      brief: 'Revisa el reloj',
      full: 'El reloj del servidor dio un salto. Los libros siguen desde la hora que tenían, hasta que se corrija o un gerente fije la hora.',
    },
    not_syncing: {
      brief: 'Sin sincronizar',
      full: 'La central no recibe estos libros. Se sigue trabajando, pero los monederos de otros locales pueden no funcionar.',
    },
    wallets_frozen: {
      brief: 'Monederos congelados',
      full: 'Hay monederos congelados tras una restauración, hasta que un gerente los revise.',
    },
  },
  open: 'Abrir la página de estado',
  allWell: 'Nada necesita atención.',
  position: 'Eventos registrados',
  median: 'Escritura típica',
  slowest: '99 % de escrituras',
  free: 'Libre en disco',
  server: 'Servidor',
  version: 'Versión',
  origin: 'Origen',
  disk: 'Tamaño del disco',
  log: 'Tamaño del registro',
  lastClose: 'Último día cerrado',
  pending: 'Mensajes en cola',
  troubled: 'Fallidos o en duda',
  never: 'No se ha hecho nunca.',
  done: (at: string, position: number) => `Último éxito el ${at}, hasta el evento ${position}.`,
  failed: (at: string) => `Falló el ${at}.`,
  stopped: 'Halló un fallo, o no pudo terminar.',
  backup: {
    title: 'Copia de seguridad',
    nightly: (folder: string) => `Cada noche, en ${folder}`,
    run: 'Copiar ahora',
    passed: (n: number, size: string, kept: number) =>
      `La copia ${n} se escribió y comprobó. Nuevo: ${size}. Copias guardadas: ${kept}.`,
  },
  verify: {
    title: 'Verificación',
    hint: 'Lee cada evento y lo coteja con sus hashes. Con un punto de control guardado en otro sitio, comprueba además que la historia no se reescribió.',
    run: 'Verificar ahora',
    against: 'Verificar con un punto de control',
    passed: 'Todos los eventos coinciden con sus hashes.',
    extends:
      'Todos los eventos coinciden con sus hashes, y el registro continúa ese punto de control.',
  },
  rebuild: {
    title: 'Reconstrucción',
    hint: 'Recalcula las filas de todas las pantallas a partir de los eventos, junto a las que están en uso, y luego las cambia. La sala sigue funcionando, y ningún evento cambia.',
    compare: 'Ver qué cambiaría',
    run: 'Reconstruir ahora',
    same: 'Una reconstrucción no cambiaría nada.',
    passed: 'Las filas se reconstruyeron, y están en uso.',
  },
  checkpoints: {
    title: 'Envío de puntos de control',
    off: 'Los puntos de control no se envían a ningún sitio. Solo protegen los libros una vez fuera del local.',
    on: 'El punto de control de cada día se envía al cierre.',
  },
  clock: {
    title: 'Reloj',
    books: 'Hora de los libros',
    machine: 'Hora del servidor',
    hint: 'Si los libros tienen razón, basta con corregir el reloj del servidor. Adelantar los libros cobra el intervalo a las mesas en marcha y hace caducar lo que venza en él.',
    confirm: 'El servidor tiene razón',
    other: 'Fijar otra hora',
    time: 'La hora actual',
    saved: 'Se fijó la hora',
  },
  places: {
    title: 'Fijar los lugares',
    backupFolder: 'Carpeta de las copias',
    backupHint:
      'Una ruta completa en el servidor, mejor en otro disco. Una copia contiene todas las claves y nombres, así que hay que protegerla como el servidor.',
    keep: 'Copias que guardar',
    checkpointFolder: 'Carpeta de los puntos de control',
    webhook: 'Webhook de los puntos de control',
    checkpointHint:
      'Un punto de control no contiene nombres ni importes. Un lugar vacío deja de usarse.',
    saved: 'Se guardaron los lugares',
  },
};
