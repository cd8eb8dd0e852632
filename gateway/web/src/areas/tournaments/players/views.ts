import { byName, type Entrant } from '../entrants';

/** Those who are still in come first, by name. */
const byPlace = (a: Entrant, b: Entrant) => (a.place ?? 0) - (b.place ?? 0) || byName(a, b);

export const views = {
  active: { among: 'remaining', order: byName },
  busted: { among: 'busted', order: byPlace },
  all: { among: undefined, order: byPlace },
} as const;

export type View = keyof typeof views;

export const isView = (text: string | null): text is View => Object.hasOwn(views, text ?? '');
