import type { Text } from '../en';
import { count } from '../plural';

export const app: Pick<Text, 'app' | 'common' | 'fields' | 'failure'> = {
  app: {
    menu: 'Menú principal',
    settings: 'Ajustes',
    language: 'Idioma',
    theme: 'Tema',
    themes: { dark: 'Tapete', light: 'Claro' },
    offline: 'Sin conexión. Reintentando…',
    waiting: (n) => `${count(n, 'cambio pendiente', 'cambios pendientes')} de envío.`,
    resent: 'Se registró el cambio pendiente',
    noSuchPage: 'No hay ninguna página en esta dirección.',
  },
  common: {
    back: 'Volver',
    close: 'Cerrar',
    save: 'Guardar',
    remove: 'Quitar',
    void: 'Anular',
    undo: 'Deshacer',
    undone: 'Deshecho',
    more: 'Mostrar más',
    loading: 'Cargando',
    unknown: '(desconocido)',
    copied: 'Copiado',
    copyByHand: 'El navegador no lo copió. Copia el texto desde aquí.',
    amountHint: (example) => `Escribe un importe, como ${example}`,
  },
  fields: {
    amount: 'Importe',
    chips: 'Fichas contadas',
    email: 'Correo',
    external_id: 'Id del jugador',
    name: 'Nombre',
    password: 'Contraseña',
    phone: 'Teléfono',
    system: 'Sistema',
  },
  failure: {
    unanswered: 'El servidor no respondió.',
    unexpected: 'Algo falló en esta página. Recárgala.',
    lines: (lines) => `${lines.length === 1 ? 'línea' : 'líneas'} ${lines.join(', ')}`,
    column: (column) => `columna «${column}»`,
  },
};
