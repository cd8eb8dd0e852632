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
  why: '¿Por qué esta cifra?',
  who: 'Quién',
  when: 'Cuándo',
  where: 'Desde',
  since: (position) => `Desde el evento ${position}`,
  oneThing: 'Sobre una sola cosa',
  oneVenue: 'Un solo local',
  net: 'Estos eventos suman',
  netSoFar: 'Los eventos mostrados hasta ahora suman',
  marks: {
    refund: 'Reembolso',
    void: 'Anulación',
    comp: 'Cortesía',
    override: 'Autorización',
    correction: 'Corrección',
    refusal: 'Rechazo',
  },
  marked: {
    refund: 'Reembolsos',
    void: 'Anulaciones',
    comp: 'Cortesías',
    override: 'Autorizaciones',
    correction: 'Correcciones',
    refusal: 'Rechazos',
  },
  leads: {
    title: 'Qué podría explicar la diferencia',
    sameAmount: 'Mismo importe que la diferencia',
    none: 'No hubo reembolsos, anulaciones, cortesías ni correcciones desde el recuento anterior.',
    cutShort: 'Solo se muestran los 100 más recientes de cada tipo.',
  },
  exceptions: {
    title: 'Excepciones',
    heading: 'Excepciones por empleado',
    none: 'No se registró nada fuera de lo común en estos días.',
    approved: (n) => `${n} con aprobación por PIN`,
  },
  log: {
    title: 'Registro de auditoría',
    none: 'Ninguna entrada coincide.',
    person: 'Persona',
    anyone: 'Cualquiera',
    thisThing: 'lo mismo',
    outcome: 'Resultado',
    outcomes: {
      done: 'Hecho',
      refused: 'Rechazado',
      failed: 'Falló',
    },
    kinds: {
      sign_in: 'Inicio de sesión',
      sign_out: 'Cierre de sesión',
      approval: 'Aprobación por PIN',
      access: 'Cambio de acceso',
      command: 'Orden',
      read: 'Consulta',
      export: 'Exportación',
      tool: 'Ejecución de herramienta',
      upkeep: 'Mantenimiento',
    },
  },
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

export const organisationEvents: Tellings<'organisation' | 'timekeeping'> = {
  'organisation.founded': ['Libros abiertos', (e) => `${e.name} abrió sus libros en ${e.currency}`],
  'organisation.venue_opened': [
    'Local creado',
    (e) => `Se creó el local ${e.name} (${e.code}) en ${e.zone}`,
  ],
  'organisation.venue_changed': [
    'Local cambiado',
    (e) => `Se cambiaron los ajustes del local ${e.name}`,
  ],
  'organisation.venue_recoded': [
    'Código del local cambiado',
    (e) => `El código del local pasó a ser ${e.code}`,
  ],
  'organisation.forked': [
    'Libros restaurados',
    (e) =>
      `Los libros siguieron desde una copia que acaba en el evento ${e.position}, con la serie de recibos ${e.series}`,
  ],
  'timekeeping.clock_set': [
    'Reloj ajustado',
    (e, say) => `El reloj se ajustó de ${say.moment(e.was)} a ${say.moment(e.time)}`,
  ],
};
