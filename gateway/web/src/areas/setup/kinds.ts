import type { setup } from '@api';
import { useContext } from 'react';
import { OfferContext } from '../screen';

export type Kind = keyof setup.Kinds;

export const allKinds: Kind[] = ['home_game', 'poker_room', 'cue_hall'];

/** The menu's screens and the tabs that only some kinds of place use, by their paths. */
const onlyFor: [kinds: Kind[], paths: RegExp][] = [
  [['home_game'], /^\/(games|leaderboard|import)$/],
  [['home_game', 'poker_room'], /^\/tournaments$/],
  [['poker_room'], /^\/(floor|waitlists|sessions|cage|online)$/],
  [['poker_room'], /^\/settings(\/games|\/rake)?$/],
  [['poker_room'], /^\/reports\/(rake|seat-use|peak-hours|waiting|players|large-cash)$/],
  [['cue_hall'], /^\/(settings\/)?(hall|bookings|rentals|lights|kiosks)$/],
  [['cue_hall'], /^\/reports\/table-history$/],
  [['poker_room', 'cue_hall'], /^\/(invoices|shifts|counter|reports)$/],
  [['poker_room', 'cue_hall'], /^\/settings\/(billing|catalogue|stock|stickers|printers)$/],
  [['poker_room', 'cue_hall'], /^\/settings\/(tiers|campaigns|top-ups|move-in)$/],
];

export const isChosen = (kinds?: setup.Kinds): kinds is setup.Kinds =>
  allKinds.some((kind) => kinds?.[kind]);

/** A place that has not said what it is uses everything. */
export function uses(kinds: setup.Kinds | undefined, path: string): boolean {
  const [users] = onlyFor.find(([, paths]) => paths.test(path)) ?? [allKinds];
  return !isChosen(kinds) || users.some((kind) => kinds[kind]);
}

/** Whether to list a path at this venue. Those left out still open by their address. */
export function useUses(): (path: string) => boolean {
  const { kinds } = useContext(OfferContext);
  return (path) => uses(kinds, path);
}
