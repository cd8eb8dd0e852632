import type { Text } from '../en';
import { count } from '../plural';
import type { Tellings } from '../telling';
import { refusals } from './refusals';

export const audit: Text['audit'] = {
  timeline: 'Historial',
  history: 'Historial',
  events: 'Eventos',
  noEvents: 'Ningún evento coincide.',
  filters: 'Filtros',
  kind: 'Tipo',
  anyKind: 'Todos',
  day: 'Jornada',
  from: 'Desde',
  to: 'Hasta',
  about: (thing) => `Sobre ${thing}`,
  postedTo: (account) => `Asentados en ${account}`,
  by: (actor) => `Por ${actor}`,
  recorded: (position, at) => `Evento ${position}, registrado el ${at}`,
  balances: 'Saldos',
  noAccounts: 'Aún no se ha movido dinero.',
  account: 'Cuenta',
  debit: 'Debe',
  credit: 'Haber',
  inChips: (amount) => `${amount} en fichas`,
};

export const coreEvents: Tellings<'core'> = {
  'core.command_refused': [
    'Solicitud rechazada',
    (e) => `Se rechazó una solicitud: ${refusals[e.code]}`,
  ],
  'core.nothing_changed': ['Solicitud sin efecto', () => 'Una solicitud no cambió nada'],
  'core.batch_committed': [
    'Lote',
    (e) => `Se registró un lote de ${count(e.replies.length, 'orden', 'órdenes')}`,
  ],
  'core.deadline_passed': ['Plazo vencido', (e, s) => `Venció un plazo de ${s.name(e.subject)}`],
  'core.action_undone': [
    'Acción deshecha',
    (e) => `Se deshizo la acción que empezó en el evento ${e.action}`,
  ],
  'core.key_destroyed': ['Clave destruida', () => 'Se destruyó la clave de una persona'],
};

export const organisationEvents: Tellings<'organisation'> = {
  'organisation.founded': ['Libros abiertos', (e) => `${e.name} abrió sus libros en ${e.currency}`],
  'organisation.venue_opened': [
    'Local creado',
    (e) => `Se creó el local ${e.name} (${e.code}) en ${e.zone}`,
  ],
  'organisation.venue_changed': [
    'Local cambiado',
    (e) => `Se cambiaron los ajustes del local ${e.name}`,
  ],
  'organisation.forked': [
    'Libros restaurados',
    (e) =>
      `Los libros siguieron desde una copia que acaba en el evento ${e.position}, con la serie de recibos ${e.series}`,
  ],
};
