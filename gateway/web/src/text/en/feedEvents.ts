import type { feed } from '@api';
import { because, type Tellings } from '../telling';

const codes: Record<feed.Code, string> = {
  stack_mismatch: 'Stack does not match',
  missing_sitting: 'Never sat down',
  chips_mismatch: 'Chips made or lost',
  rake_above_rate: 'Rake above the rate',
  rake_above_cap: 'Rake above the cap',
  shares_mismatch: 'Shares miss the rake',
  pot_mismatch: 'Actions miss the pot',
  hand_conflict: 'Same hand, other figures',
  unknown_money_type: 'Unknown money type',
  unreadable: 'Could not be read',
};

const moves: Record<feed.Move, string> = {
  sit: 'sat down at',
  top_up: 'topped up at',
  leave: 'left',
  other: 'was reported at',
};

/** What the menu and the timeline need. The screens' words are in `online.ts`. */
export const feeds = { title: 'Online', codes };

export const feedEvents: Tellings<'feed' | 'rakeback'> = {
  'feed.feed_added': ['Feed added', (e, s) => `The feed ${s.name(e.feed_id)} was added`],
  'feed.feed_changed': [
    'Feed changed',
    (e, s) => `The feed ${s.name(e.feed_id)} had its settings changed`,
  ],
  'feed.money_type_mapped': [
    'Money type mapped',
    (e, s) => `${s.name(e.feed_id)}: money type ${e.money_type} stands for ${e.currency}`,
  ],
  'feed.outsider_met': [
    'Online player seen',
    (e, s) => `${s.name(e.feed_id)}: ${s.name(e.player_id)} was first seen`,
  ],
  'feed.outsider_identified': [
    'Online player identified',
    (e, s) => `${s.name(e.feed_id)}: ${s.name(e.player_id)} has an external id`,
  ],
  'feed.outsider_linked': [
    'Online player linked',
    (e, s) =>
      `${s.name(e.feed_id)}: ${s.name(e.player_id)} ${e.member_id ? `was linked to ${s.name(e.member_id)}` : 'was unlinked'}`,
  ],
  'feed.table_reported': [
    'Online table opened',
    (e, s) => `${s.name(e.feed_id)}: table ${e.name ?? e.table_number} was opened`,
  ],
  'feed.seat_reported': [
    'Online seat',
    (e, s) =>
      `${s.name(e.feed_id)}: ${s.name(e.player_id)} ${moves[e.move]} table ${e.table_number}`,
  ],
  'feed.hand_played': [
    'Online hand',
    (e, s) => `${s.name(e.feed_id)}: hand ${e.number} was played`,
  ],
  'feed.hand_disputed': [
    'Hand reported again',
    (e, s) => `${s.name(e.feed_id)}: hand ${e.number} was reported with other figures`,
  ],
  'feed.version_booked': [
    'Hand’s version booked',
    (e, s) =>
      `${s.name(e.feed_id)}: version ${e.version} of hand ${e.number} was booked${because(e.reason)}`,
  ],
  'feed.history_reported': [
    'Hand’s history',
    (e, s) => `${s.name(e.feed_id)}: the history of hand ${e.number} came`,
  ],
  'feed.stay_revised': [
    'Online chips restated',
    (e, s) =>
      `${s.name(e.feed_id)}: the chips of ${s.name(e.player_id)} at table ${e.table_number} were restated`,
  ],
  'feed.finding_raised': [
    'Finding raised',
    (e, s) => `${s.name(e.feed_id)}: something does not add up (${codes[e.code]})`,
  ],
  'feed.finding_cleared': [
    'Finding cleared',
    (e, s) => `${s.name(e.feed_id)}: a finding cleared (${codes[e.code]})`,
  ],
  'feed.finding_written_off': [
    'Finding written off',
    (e, s) =>
      `${s.name(e.feed_id)}: a finding was written off (${codes[e.code]})${because(e.reason)}`,
  ],
  'feed.top_up_decided': [
    'Online top-ups corrected',
    (e, s) =>
      `${s.name(e.feed_id)}: the top-ups of ${s.name(e.player_id)} at table ${e.table_number} were corrected${because(e.reason)}`,
  ],
  'feed.message_set_aside': [
    'Message set aside',
    (e, s) => `${s.name(e.feed_id)}: a message that could not be read was set aside`,
  ],
  'rakeback.period_closed': [
    'Rakeback worked out',
    (e, s) => `Rakeback for ${s.day(e.from)} to ${s.day(e.to)} came to ${s.money(e.total)}`,
  ],
  'rakeback.rakeback_counted': [
    'Rakeback counted',
    (e, s) => `${s.name(e.player_id)}’s rakeback was counted`,
  ],
};
