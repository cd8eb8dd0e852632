import type { players } from '@api';

export const quoted = (nickname: string | null) => nickname && `“${nickname}”`;

/** What tells a player from another of the same name. */
export function hintOf({ nickname, email, phone, external_ids: [outside] }: players.PlayerView) {
  const contact = email ?? phone ?? (outside && `${outside.system} ${outside.external_id}`);
  return [quoted(nickname), contact].filter(Boolean).join(' · ') || undefined;
}
