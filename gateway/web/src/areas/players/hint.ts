import type { players } from '@api';

/** What tells a player from another of the same name. */
export function hintOf({ email, phone, external_ids: [outside] }: players.PlayerView) {
  return email ?? phone ?? (outside && `${outside.system} ${outside.external_id}`);
}
