import type { MovingInText } from '../en/movingInScreens';

export const words: MovingInText = {
  what: 'Qué traer de la caja anterior',
  kinds: { members: 'Socios', menu: 'Carta', sales: 'Ventas' },
  about: {
    members:
      'Un socio por fila. Solo hace falta el nombre. El crédito, los puntos y los sellos iniciales se registran una vez, aunque se importen varias.',
    menu: 'Un artículo por fila, con su nombre y su precio. Un recuento empieza a llevar aquí sus existencias.',
    sales:
      'Una fila por cada línea de una factura. Las ventas salen en los informes en sus propios días y no tocan cajones, existencias ni números de recibo.',
  },
  choose: 'Elige un archivo CSV o .xlsx',
  orDrop: 'o suéltalo aquí. No se registra nada hasta que confirmes.',
  tooLarge:
    'El archivo supera los 4 MiB. Borra las columnas que no hagan falta o divídelo en partes.',
  sheet: 'Hoja',
  columns: 'Columnas',
  noColumn: 'Ninguna',
  fields: {
    members: {
      name: 'Nombre',
      last_name: 'Apellidos',
      phone: 'Teléfono',
      email: 'Correo',
      card: 'Número de tarjeta',
      id: 'Número en la caja anterior',
      tier: 'Nivel',
      credit: 'Crédito',
      points: 'Puntos',
      stamps: 'Sellos',
    },
    menu: {
      name: 'Nombre',
      category: 'Categoría',
      price: 'Precio',
      tax: 'Tipo de impuesto',
      stock: 'Existencias',
    },
    sales: {
      invoice: 'Factura',
      time: 'Hora',
      date: 'Fecha',
      description: 'Descripción',
      quantity: 'Cantidad',
      unit_price: 'Precio unitario',
      line_total: 'Total de la línea',
    },
  },
  chooseColumn: (fields) => `Elige la columna que contiene: ${fields.join(', ')}.`,
  choosePrice: 'Elige la columna que contiene el precio unitario o el total de la línea.',
  oneUnitEach: 'Contar cada línea como una unidad',
  dates: 'El archivo no lo aclara: ¿qué día es 01/02/2024?',
  dateOrders: { dmy: '1 de febrero', mdy: '2 de enero' },
  date: 'El archivo tiene ventas sin fecha. ¿De qué día son?',
  dailyNumbers: 'Los números de factura empiezan de nuevo cada día',
  faults: {
    creditSpent: (line) => `La línea ${line} retira más crédito del que le queda al socio.`,
    numberRepeats: (line) => `El número de factura de la línea ${line} también aparece otro día.`,
    afterToday: (line) =>
      `La línea ${line} tiene una fecha posterior a hoy. Revisa la fecha, y si va primero el día o el mes.`,
    invoiceTotal: (line) =>
      `La línea ${line} trae el total de toda la factura, no el de la línea. En Total de la línea, elige Ninguna.`,
  },
  retry: 'Reintentar',
  preview: 'Vista previa',
  figures: { items: 'Artículos', invoices: 'Facturas', lines: 'Líneas', total: 'Total' },
  effect: 'Estado',
  effects: {
    added: 'Nuevo',
    extended: 'Ampliado',
    replaced: 'Cambiado',
    unchanged: 'Ya importado',
    erased: 'Borrado y omitido',
  },
  counted: (effect, count) => `${effect}: ${count}`,
  line: 'Fila',
  firstOnly: (shown, of) => `Se muestran ${shown} de ${of}.`,
  newTiers: (names) => `Niveles nuevos, sin descuento hasta que fijes uno: ${names.join(', ')}.`,
  unread: (headers) => `Columnas no leídas: ${headers.join(', ')}.`,
  nothingNew: 'Todo lo de este archivo ya está importado.',
  differs:
    'Parte de esto difiere de lo que ya hay en los libros. Puede ser una exportación anterior.',
  replace: 'Seguir el archivo y registrar la diferencia',
  confirm: 'Importar',
  done: 'Importado',
  see: { members: 'Ver los socios', menu: 'Ver los artículos', sales: 'Ver los ingresos' },
};
