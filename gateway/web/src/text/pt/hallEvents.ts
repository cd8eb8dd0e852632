import type { hall } from '@api';
import { because, type Say, type Tellings } from '../telling';
import { approved } from './tillPhrases';

const marks: Record<hall.TableStatus, string> = {
  available: 'voltou a funcionar',
  occupied: 'foi marcada como ocupada',
  checkedout: 'foi marcada como paga',
  inactive: 'foi desativada',
  maintenance: 'entrou em manutenção',
};

const span = (start: string, stop: string | null, s: Say) =>
  stop ? `${s.time(start)}–${s.time(stop)}` : s.time(start);

export const hallEvents: Tellings<'hall'> = {
  'hall.tariff_saved': [
    'Tarifa salva',
    (e, s) => `A tarifa ${e.name} foi salva a ${s.money(e.tariff.hourly_rate)} por hora`,
  ],
  'hall.package_saved': [
    'Pacote salvo',
    (e, s) =>
      `O pacote ${e.name} foi salvo: ${e.package.minutes} min por ${s.money(e.package.price)}`,
  ],
  'hall.table_saved': [
    'Mesa do salão configurada',
    (e) => `A mesa ${e.setup.name} foi configurada`,
  ],
  'hall.table_marked': [
    'Situação de mesa do salão',
    (e, s) => `A mesa ${s.name(e.table_id)} ${marks[e.status]}${because(e.note)}`,
  ],
  'hall.session_started': [
    'Mesa iniciada',
    (e, s) =>
      e.player_id
        ? `A mesa ${s.name(e.table_id)} foi iniciada para ${s.name(e.player_id)}`
        : `A mesa ${s.name(e.table_id)} foi iniciada para um cliente avulso`,
  ],
  'hall.session_paused': ['Mesa pausada', (e, s) => `A mesa ${s.name(e.table_id)} foi pausada`],
  'hall.session_resumed': ['Mesa retomada', (e, s) => `A mesa ${s.name(e.table_id)} foi retomada`],
  'hall.session_moved': [
    'Jogo transferido',
    (e, s) => `O jogo passou da mesa ${s.name(e.from_table_id)} para a mesa ${s.name(e.table_id)}`,
  ],
  'hall.member_attached': [
    'Membro vinculado',
    (e, s) => `${s.name(e.player_id)} passou a ser o membro da mesa ${s.name(e.table_id)}`,
  ],
  'hall.player_added': [
    'Entrada em mesa do salão',
    (e, s) => `${s.name(e.player_id)} entrou na mesa ${s.name(e.table_id)}`,
  ],
  'hall.player_removed': [
    'Saída de mesa do salão',
    (e, s) => `${s.name(e.player_id)} saiu da mesa ${s.name(e.table_id)}`,
  ],
  'hall.package_sold': [
    'Pacote vendido',
    (e, s) =>
      `A mesa ${s.name(e.table_id)} comprou o pacote ${e.name} por ${s.money(e.package.price)}`,
  ],
  'hall.countdown_ran_out': [
    'Tempo esgotado',
    (e, s) => `O tempo da mesa ${s.name(e.table_id)} acabou`,
  ],
  'hall.meter_started': [
    'Cobrança por tempo iniciada',
    (e, s) => `A mesa ${s.name(e.table_id)} passou a ser cobrada por tempo`,
  ],
  'hall.session_stopped': [
    'Mesa encerrada',
    (e, s) =>
      e.charge === 0
        ? `A mesa ${s.name(e.table_id)} foi encerrada, sem cobrança`
        : `A mesa ${s.name(e.table_id)} foi encerrada, com cobrança de ${s.money(e.charge)}`,
  ],
  'hall.session_forced_to_end': [
    'Mesa encerrada sem conta',
    (e, s) =>
      `A mesa ${s.name(e.table_id)} foi encerrada sem conta, abrindo mão de ${s.money(e.charge)}${approved(e, s)}${because(e.reason)}`,
  ],
  'hall.session_reopened': [
    'Mesa de volta ao jogo',
    (e, s) => `A mesa ${s.name(e.table_id)} voltou ao jogo`,
  ],
  'hall.times_corrected': [
    'Horário corrigido',
    (e, s) =>
      `O horário da mesa ${s.name(e.table_id)} foi corrigido de ${span(e.was_started_at, e.was_stopped_at, s)} para ${span(e.started_at, e.stopped_at, s)}${approved(e, s)}${because(e.reason)}`,
  ],
};
