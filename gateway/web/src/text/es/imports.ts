import type { Text } from '../en';
import { count } from '../plural';

export const imports: Text['imports'] = {
  title: 'Importar',
  intro: 'Convierte un registro de PokerNow en una partida. Verás el resultado antes de guardarlo.',
  choose: 'Elige el archivo del registro',
  orDrop: 'o suéltalo en cualquier parte de la página',
  chooseAnother: 'Elegir otro archivo',
  dropNow: 'Suelta el registro para importarlo',
  unit: 'El archivo no indica la unidad. Según su primer importe, ¿cómo cuenta?',
  units: { cents: 'Centavos', whole: 'Unidades enteras' },
  trust: 'En esas líneas, confiar en',
  trusts: { net: 'La columna net', columns: 'Las demás columnas' },
  replace: 'Aceptar los cambios y registrar la diferencia',
  preview: 'Vista previa',
  gameName: 'Nombre de la partida',
  newPlayers: (n) => `Trae ${count(n, 'jugador nuevo', 'jugadores nuevos')}.`,
  inOtherGames: (lines) => `Ya consta en otra partida importada, y contaría dos veces: ${lines}.`,
  effects: {
    created: (_name, night) => `Es una partida nueva, del ${night}.`,
    updated: (name, night) => `Este archivo actualiza ${name} (${night}).`,
    unchanged: (name, night) => `Ya está registrada, como ${name} (${night}).`,
  },
  confirm: {
    created: 'Importar la partida',
    updated: 'Actualizar la partida',
    unchanged: 'Abrir la partida',
  },
  done: {
    created: 'Se importó la partida',
    updated: 'Se actualizó la partida',
    unchanged: 'No hizo falta cambiar nada',
  },
};
