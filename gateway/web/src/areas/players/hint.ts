import type { players } from '@api';

export const quoted = (nickname: string | null) => nickname && `“${nickname}”`;

export const withNickname = ({ name, nickname }: Pick<players.PlayerView, 'name' | 'nickname'>) =>
  nickname ? `${name} ${quoted(nickname)}` : name;

/** What tells a player from another of the same name. */
export function hintOf({ nickname, email, phone, external_ids: [outside] }: players.PlayerView) {
  const contact = email ?? phone ?? (outside && `${outside.system} ${outside.external_id}`);
  return [quoted(nickname), contact].filter(Boolean).join(' · ') || undefined;
}
