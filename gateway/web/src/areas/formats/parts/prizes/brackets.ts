import type { formats } from '@api';

// A share has six places, so sums are made in millionths, where they are exact.
const whole = 1_000_000;
const millionths = ({ share }: formats.Band) => Math.round(share * whole);

/** The share of the pool that no band has. Negative when they have too much. */
export const unshared = (bands: formats.Band[]) =>
  bands.reduce((left, band) => left - millionths(band), whole) / whole;

/** Why these bands cannot be a payout table. */
export function faultOf(bands: formats.Band[]) {
  const left = unshared(bands);
  if (left !== 0) return left > 0 ? 'short' : 'over';
  if (bands.some(({ share }) => share === 0)) return 'unpaid';
  const paysMore = (band: formats.Band, above?: formats.Band) =>
    above && millionths(band) * above.places > millionths(above) * band.places;
  return bands.some((band, index) => paysMore(band, bands[index - 1])) ? 'outOfOrder' : null;
}

/** Each band with the places that it covers. */
export function placed(bands: formats.Band[]) {
  let above = 0;
  return bands.map((band) => ({ band, from_place: above + 1, to_place: (above += band.places) }));
}

export const places = ({ from_place, to_place }: Omit<formats.Rung, 'amount'>) =>
  from_place === to_place ? String(from_place) : `${from_place}–${to_place}`;

/** A table for a larger field than the last one's, to be changed from there. */
export function bracketAfter(last?: formats.Bracket): formats.Bracket {
  if (last) return { ...last, from_entries: Math.max(10, 2 * last.from_entries) };
  return { from_entries: 1, bands: [0.5, 0.3, 0.2].map((share) => ({ places: 1, share })) };
}
