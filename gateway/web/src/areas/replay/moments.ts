import type { audit, nights } from '@api';

/** A night's moments, led by the one before its first event. */
export function momentsOf({ opening, moments }: nights.Night): nights.Moment[] {
  const [first] = moments;
  if (!first || opening === null) return moments;
  return [{ ...first, position: opening, marks: [] }, ...moments];
}

/** The first moment that includes a position, or else the last. */
export function indexAt(moments: nights.Moment[], position: number): number {
  const index = moments.findIndex((moment) => moment.position >= position);
  return index < 0 ? moments.length - 1 : index;
}

/** The indexes of the moments that have a mark, or any mark. */
export const markedWith = (moments: nights.Moment[], mark?: audit.Mark) =>
  moments.flatMap(({ marks }, index) =>
    (mark ? marks.includes(mark) : marks.length) ? index : [],
  );

export interface Pin {
  index: number;
  mark: audit.Mark;
  /** How many pins of other kinds stand below it. */
  tier: number;
}

/** Cuts the night into stretches, and pins the first mark of each kind in each. */
export function pinsOf(moments: nights.Moment[], stretches: number): Pin[] {
  const pinned = new Map<number, audit.Mark[]>();
  const pins: Pin[] = [];
  for (const [index, { marks }] of moments.entries()) {
    const stretch = Math.floor((index * stretches) / moments.length);
    for (const mark of marks) {
      const below = pinned.get(stretch) ?? [];
      if (below.includes(mark)) continue;
      pins.push({ index, mark, tier: below.length });
      pinned.set(stretch, [...below, mark]);
    }
  }
  return pins;
}
