import type { formats } from '@api';

export const placesPaid = (ladder: formats.Rung[]) => ladder.at(-1)?.to_place ?? 0;

export const prizeFor = (ladder: formats.Rung[], place: number) =>
  ladder.find(({ from_place, to_place }) => from_place <= place && place <= to_place)?.amount ?? 0;

/** A rung's places, as `3` or `10–12`. */
export const placesOf = ({ from_place, to_place }: formats.Rung) =>
  from_place === to_place ? String(from_place) : `${from_place}–${to_place}`;

export const sum = (amounts: number[]) => amounts.reduce((total, amount) => total + amount, 0);
