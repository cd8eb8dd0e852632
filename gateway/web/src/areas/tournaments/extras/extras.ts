import type { formats } from '@api';
import type { Entrant } from '../entrants';

/** Chips that are bought on top of an entry. */
export type Extra = 'rebuy' | 'addon';

export const eligibility = (player: Entrant, kind: Extra) =>
  kind === 'rebuy' ? player.may_rebuy : player.may_add_on;

export const costOf = ({ price, fee }: formats.Extra) => price + (fee ?? 0);
