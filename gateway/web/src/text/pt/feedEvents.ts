import type { feed } from '@api';
import { because, type Tellings } from '../telling';

const codes: Record<feed.Code, string> = {
  stack_mismatch: 'Stack não confere',
  missing_sitting: 'Nunca se sentou',
  chips_mismatch: 'Fichas criadas ou perdidas',
  rake_above_rate: 'Rake acima da taxa',
  rake_above_cap: 'Rake acima do teto',
  shares_mismatch: 'Partes não somam o rake',
  pot_mismatch: 'Ações não somam o pote',
  hand_conflict: 'Mesma mão, outros valores',
  unknown_money_type: 'Tipo de dinheiro desconhecido',
  unreadable: 'Ilegível',
};

const moves: Record<feed.Move, string> = {
  sit: 'sentou-se à',
  top_up: 'recarregou na',
  leave: 'saiu da',
  other: 'foi informado na',
};

export const feeds = { title: 'Online', codes };

export const feedEvents: Tellings<'feed' | 'rakeback'> = {
  'feed.feed_added': ['Feed adicionado', (e, s) => `O feed ${s.name(e.feed_id)} foi adicionado`],
  'feed.feed_changed': [
    'Feed alterado',
    (e, s) => `O feed ${s.name(e.feed_id)} teve as configurações alteradas`,
  ],
  'feed.money_type_mapped': [
    'Tipo de dinheiro definido',
    (e, s) =>
      `${s.name(e.feed_id)}: o tipo de dinheiro ${e.money_type} corresponde a ${e.currency}`,
  ],
  'feed.outsider_met': [
    'Jogador online visto',
    (e, s) => `${s.name(e.feed_id)}: ${s.name(e.player_id)} apareceu pela primeira vez`,
  ],
  'feed.outsider_identified': [
    'Jogador online identificado',
    (e, s) => `${s.name(e.feed_id)}: ${s.name(e.player_id)} tem um id externo`,
  ],
  'feed.outsider_linked': [
    'Jogador online vinculado',
    (e, s) =>
      `${s.name(e.feed_id)}: ${s.name(e.player_id)} ${e.member_id ? `foi vinculado a ${s.name(e.member_id)}` : 'foi desvinculado'}`,
  ],
  'feed.table_reported': [
    'Mesa online aberta',
    (e, s) => `${s.name(e.feed_id)}: a mesa ${e.name ?? e.table_number} foi aberta`,
  ],
  'feed.seat_reported': [
    'Assento online',
    (e, s) =>
      `${s.name(e.feed_id)}: ${s.name(e.player_id)} ${moves[e.move]} mesa ${e.table_number}`,
  ],
  'feed.hand_played': [
    'Mão online',
    (e, s) => `${s.name(e.feed_id)}: a mão ${e.number} foi jogada`,
  ],
  'feed.hand_disputed': [
    'Mão informada de novo',
    (e, s) => `${s.name(e.feed_id)}: a mão ${e.number} foi informada com outros valores`,
  ],
  'feed.version_booked': [
    'Versão da mão lançada',
    (e, s) =>
      `${s.name(e.feed_id)}: a versão ${e.version} da mão ${e.number} foi lançada${because(e.reason)}`,
  ],
  'feed.history_reported': [
    'Histórico da mão',
    (e, s) => `${s.name(e.feed_id)}: chegou o histórico da mão ${e.number}`,
  ],
  'feed.stay_revised': [
    'Fichas online reclassificadas',
    (e, s) =>
      `${s.name(e.feed_id)}: as fichas de ${s.name(e.player_id)} na mesa ${e.table_number} foram reclassificadas`,
  ],
  'feed.finding_raised': [
    'Divergência encontrada',
    (e, s) => `${s.name(e.feed_id)}: algo não confere (${codes[e.code]})`,
  ],
  'feed.finding_cleared': [
    'Divergência resolvida',
    (e, s) => `${s.name(e.feed_id)}: uma divergência se resolveu (${codes[e.code]})`,
  ],
  'feed.finding_written_off': [
    'Divergência baixada',
    (e, s) =>
      `${s.name(e.feed_id)}: uma divergência foi baixada (${codes[e.code]})${because(e.reason)}`,
  ],
  'feed.top_up_decided': [
    'Recargas online corrigidas',
    (e, s) =>
      `${s.name(e.feed_id)}: as recargas de ${s.name(e.player_id)} na mesa ${e.table_number} foram corrigidas${because(e.reason)}`,
  ],
  'feed.message_set_aside': [
    'Mensagem posta de lado',
    (e, s) => `${s.name(e.feed_id)}: uma mensagem ilegível foi posta de lado`,
  ],
  'rakeback.period_closed': [
    'Rakeback apurado',
    (e, s) => `O rakeback de ${s.day(e.from)} a ${s.day(e.to)} somou ${s.money(e.total)}`,
  ],
  'rakeback.rakeback_counted': [
    'Rakeback contado',
    (e, s) => `O rakeback de ${s.name(e.player_id)} foi contado`,
  ],
};
