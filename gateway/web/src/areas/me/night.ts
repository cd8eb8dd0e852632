import type { cash, lobby, waitlist } from '@api';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useNow } from '../../ui/useNow';

/** Whether the seat is lost unless the player answers. */
export const awaitsAnswer = ({ kind, on_my_way }: cash.HoldView) =>
  kind === 'seat_change' || (kind === 'call' && !on_my_way);

/** The entry whose call holds the player's seat. */
export const calledEntry = (night: lobby.MyNight) =>
  night.entries.find(({ status }) => status === 'called');

export const join = (waitlist_id: string) =>
  send('POST /api/v1/me/cash/waitlist/join', { waitlist_id });

export const answerCall = ({ waitlist_id }: waitlist.EntryView, answer: waitlist.Answer) =>
  send('POST /api/v1/me/cash/waitlist/respond', { waitlist_id, answer });

export const answerOffer = (answer: lobby.OfferAnswer) =>
  send('POST /api/v1/me/cash/seat-change/respond', { answer });

/** The end of the player's self-exclusion, while one is in force. */
export function useExcludedUntil(): string | undefined {
  const until = useRead('GET /api/v1/me', {}).data?.excluded_until;
  const now = useNow(60_000);
  return until && Date.parse(until) > now ? until : undefined;
}
