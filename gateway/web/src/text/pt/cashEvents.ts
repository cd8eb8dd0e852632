import type { cash, Refusal } from '@api';
import { because, isNobody, type Say, type Tellings } from '../telling';

const houseRules: Partial<Record<Refusal, string>> = {
  player_barred: 'a restrição de entrada',
  buyin_out_of_range: 'os limites de buy-in',
  must_bring_back: 'a regra de voltar com as fichas',
  away_too_long: 'o limite de ausência',
};

const seat = (e: { table_id: string; seat: number }, s: Say) =>
  `lugar ${e.seat} da mesa ${s.name(e.table_id)}`;

function tableChanged({ table_id, setup, was }: cash.TableChanged, s: Say) {
  const table = s.name(table_id);
  if (setup.table_number !== was.table_number)
    return `A mesa ${was.table_number} passou a ser a mesa ${setup.table_number}`;
  if (setup.must_move_for && setup.must_move_for !== was.must_move_for)
    return `A mesa ${table} virou must-move da mesa ${s.name(setup.must_move_for)}`;
  if (setup.dealer_id && setup.dealer_id !== was.dealer_id)
    return `${s.name(setup.dealer_id)} assumiu como dealer da mesa ${table}`;
  return `A mesa ${table} foi alterada`;
}

export const cashEvents: Tellings<'cash'> = {
  'cash.table_added': ['Mesa adicionada', (e) => `A mesa ${e.table_number} foi adicionada`],
  'cash.table_removed': [
    'Mesa removida',
    (e, s) => `A mesa ${s.name(e.table_id)} foi retirada do salão`,
  ],
  'cash.table_opened': [
    'Mesa aberta',
    (e, s) =>
      e.automatic
        ? `A mesa ${s.name(e.table_id)} abriu automaticamente para ${s.name(e.waitlist_id)}`
        : `A mesa ${s.name(e.table_id)} abriu para ${s.name(e.waitlist_id)}`,
  ],
  'cash.table_changed': ['Mesa alterada', tableChanged],
  'cash.table_breaking': [
    'Mesa quebrando',
    (e, s) =>
      e.automatic
        ? `A mesa ${s.name(e.table_id)} tinha poucos jogadores e começou a quebrar automaticamente`
        : `A mesa ${s.name(e.table_id)} começou a quebrar`,
  ],
  'cash.table_closed': ['Mesa fechada', (e, s) => `A mesa ${s.name(e.table_id)} fechou`],
  'cash.table_restored': [
    'Mesa restaurada',
    (e, s) =>
      ({
        open: `A mesa ${s.name(e.table_id)} está aberta de novo`,
        breaking: `A mesa ${s.name(e.table_id)} está quebrando de novo`,
        closed: `A mesa ${s.name(e.table_id)} está fechada de novo`,
      })[e.status],
  ],
  'cash.seat_held': [
    'Lugar reservado',
    (e, s) =>
      isNobody(e.player_id)
        ? `O ${seat(e, s)} foi reservado`
        : {
            reservation: `O ${seat(e, s)} foi reservado para ${s.name(e.player_id)}`,
            call: `${s.name(e.player_id)} recebeu a chamada para o ${seat(e, s)}${because(e.reason)}`,
            must_move: `${s.name(e.player_id)} deve passar para o ${seat(e, s)}`,
            seat_change: `O ${seat(e, s)} foi oferecido a ${s.name(e.player_id)}`,
          }[e.kind],
  ],
  'cash.call_answered': [
    'A caminho',
    (e, s) =>
      `${s.name(e.player_id)} está a caminho do ${seat(e, s)}, guardado até ${s.time(e.until)}`,
  ],
  'cash.seat_released': [
    'Lugar liberado',
    (e, s) =>
      isNobody(e.player_id)
        ? `A reserva do ${seat(e, s)} terminou`
        : {
            taken: `${s.name(e.player_id)} ocupou o ${seat(e, s)}, que estava guardado`,
            lapsed: `${s.name(e.player_id)} não chegou a tempo ao ${seat(e, s)}`,
            passed: `${s.name(e.player_id)} recusou o ${seat(e, s)}`,
            withdrawn: `O ${seat(e, s)} não está mais guardado para ${s.name(e.player_id)}`,
          }[e.release],
  ],
  'cash.player_sat': ['Jogador sentou', (e, s) => `${s.name(e.player_id)} sentou no ${seat(e, s)}`],
  'cash.player_moved': [
    'Mudança de lugar',
    (e, s) =>
      e.from_table_id === e.table_id
        ? `${s.name(e.player_id)} passou do lugar ${e.from_seat} para o ${seat(e, s)}`
        : `${s.name(e.player_id)} passou da mesa ${s.name(e.from_table_id)} para o ${seat(e, s)}`,
  ],
  'cash.player_stood': ['Saída da mesa', (e, s) => `${s.name(e.player_id)} deixou o ${seat(e, s)}`],
  'cash.session_resumed': [
    'Sessão retomada',
    (e, s) => `${s.name(e.player_id)} voltou ao ${seat(e, s)}`,
  ],
  'cash.session_voided': [
    'Sessão anulada',
    (e, s) => `A sessão de ${s.name(e.player_id)} na mesa ${s.name(e.table_id)} foi anulada`,
  ],
  'cash.player_away': [
    'Jogador ausente',
    (e, s) =>
      e.was
        ? `${s.name(e.player_id)} pode ficar ausente por mais tempo`
        : `${s.name(e.player_id)} se ausentou da mesa`,
  ],
  'cash.player_back': ['Jogador de volta', (e, s) => `${s.name(e.player_id)} voltou à mesa`],
  'cash.away_too_long': [
    'Ausência longa',
    (e, s) => `${s.name(e.player_id)} está ausente há tempo demais`,
  ],
  'cash.rule_overridden': [
    'Regra da casa dispensada',
    (e, s) =>
      `A gerência dispensou ${houseRules[e.rule] ?? 'uma regra da casa'} para ${s.name(e.player_id)}: ${e.reason}`,
  ],
  'cash.seat_change_requested': [
    'Troca de lugar pedida',
    (e, s) =>
      e.requested_seat === null
        ? `${s.name(e.player_id)} pediu outro lugar, na mesa ${s.name(e.table_id)}${because(e.reason)}`
        : `${s.name(e.player_id)} pediu o lugar ${e.requested_seat} da mesa ${s.name(e.table_id)}${because(e.reason)}`,
  ],
  'cash.seat_change_marked': [
    'Troca de lugar resolvida',
    (e, s) =>
      ({
        pending: `O pedido de troca de lugar de ${s.name(e.player_id)} voltou a valer`,
        fulfilled: `O pedido de troca de lugar de ${s.name(e.player_id)} foi atendido`,
        cancelled: `O pedido de troca de lugar de ${s.name(e.player_id)} foi cancelado`,
      })[e.status],
  ],
  'cash.preferences_changed': [
    'Preferências alteradas',
    (e, s) => `Os jogos preferidos de ${s.name(e.player_id)} foram alterados`,
  ],
};
