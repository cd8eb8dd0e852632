import type { players } from '@api';
import { useState } from 'react';
import { read, useRead } from '../../api/read';
import { useText } from '../../text';
import { Combobox, type Suggestion } from '../../ui/Combobox';
import { announce } from '../../ui/toasts';
import { hintOf } from './hint';
import { holdersOf, isNumber } from './numbers';

interface Props {
  label: string;
  /** Ids not to suggest. */
  except?: string[];
  onPick: (player: players.PlayerView) => unknown;
  /** Offers to take the typed name as someone new. */
  onNew?: (name: string) => unknown;
}

const mostShown = 6;

const isSameName = (a: string, b: string) =>
  a.localeCompare(b, 'en', { sensitivity: 'base' }) === 0;

/** Finds a player by any part of their name or nickname, or by their phone, card or QR code. */
export function PlayerPicker({ label, except = [], onPick, onNew }: Props) {
  const t = useText();
  const [text, setText] = useState('');
  const name = text.trim();
  const search = { q: name || undefined, limit: Math.min(mostShown + except.length, 200) };
  const found = useRead('GET /api/v1/players', search, { steady: true }).data?.players ?? [];
  const isOffered = ({ id }: players.PlayerView) => !except.includes(id);

  const suggestions: Suggestion[] = found
    .filter(isOffered)
    .slice(0, mostShown)
    .map((player) => ({
      key: player.id,
      label: player.name,
      hint: hintOf(player),
      take: () => onPick(player),
    }));
  if (name && onNew) {
    suggestions.push({ key: 'new', label: t.players.addNew(name), take: () => onNew(name) });
  }

  // Fast typing outruns the suggestions. Going by stale ones would register a regular twice.
  async function takeTyped() {
    const { players } = await read('GET /api/v1/players', search);
    const offered = players.filter(isOffered);
    const isTyped = (player: players.PlayerView) => isSameName(player.name, name);
    const isCalled = ({ nickname }: players.PlayerView) => nickname && isSameName(nickname, name);
    const among = onNew ? players : offered;
    const player =
      offered.find(isTyped) ??
      among.find(isTyped) ??
      among.find(isCalled) ??
      (onNew ? undefined : offered[0]);
    const [holder, another] = holdersOf(name, among);
    if (another) {
      setText(name);
      announce(t.wallets.search.shared);
    } else if (holder) await onPick(holder);
    else if (player) await onPick(player);
    else if (isNumber(name)) announce(t.wallets.search.unknown);
    else await onNew?.(name);
  }

  return (
    <Combobox
      label={label}
      placeholder={t.players.typeName}
      text={text}
      onType={setText}
      suggestions={suggestions}
      onEnter={takeTyped}
    />
  );
}
