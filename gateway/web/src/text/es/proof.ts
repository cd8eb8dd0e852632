export const proof = {
  title: 'Prueba del recibo',
  dead: 'Este enlace no abre ningún recibo. Hay que escanear de nuevo el código del recibo.',
  verdicts: {
    proven: 'Comprobado en este dispositivo: este recibo está en los libros firmados del local.',
    unchecked:
      'Este navegador no puede comprobar la prueba, que requiere HTTPS y Ed25519. Lo que sigue es la palabra del servidor hasta comprobar los archivos en otro sitio.',
    malformed: 'La prueba falló: no se puede leer.',
    otherReceipt: 'La prueba falló: no es del recibo que se muestra aquí.',
    notIncluded: 'La prueba falló: no lleva de este recibo al punto de control.',
    notSigned: 'La prueba falló: el punto de control no está firmado con esta clave.',
  },
  recorded: 'Lo que dicen los libros',
  compare: 'Compárelo con su papel.',
  seller: 'Emitido por',
  time: 'Hora',
  position: 'Posición',
  among: (position: number, size: number) =>
    `Evento ${position}, en un punto de control de ${size}`,
  keep: 'Guardar la prueba',
  keepHint: 'Con estos dos archivos, cualquiera puede comprobarla después, sin el local:',
  download: 'Descargar la prueba',
  meaning: 'Qué significa',
  does: 'Qué prueba',
  doesNot: 'Qué no prueba',
  proves:
    'Que quien tiene esta clave firmó un registro con el número, el emisor, la hora y el total de este recibo. Si la venta se quita después de ese registro, su copia de la prueba muestra que estaba.',
  provesNot:
    'Las líneas del recibo, que no se reembolsara después, que se pagara el impuesto o que el local muestre a todos el mismo registro. Esta página y la clave vienen del local, así que conviene comparar la clave con una obtenida por otra vía.',
  noCertification:
    'Esto no es una certificación fiscal, y ninguna autoridad tributaria lo ha aprobado.',
};
