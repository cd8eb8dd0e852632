import type { players } from '@api';

const phoneOrCard = /^(?=.*\d)[\da-f +().:-]{6,}$/i;
const qrCode = /^bz\w{16,}$/i;

const plain = (number: string) => number.toLowerCase().replace(/[ :-]/g, '');

/** Whether it reads as a phone, a card or a QR code, and so as nobody's name. */
export const isNumber = (typed: string) => phoneOrCard.test(typed) || qrCode.test(typed);

/** Of those found by a search, the ones it found by a number and not by a part of their name. */
export function holdersOf(typed: string, found: players.PlayerView[]) {
  if (isNumber(typed)) return found;
  return found.filter(({ cards }) => cards.some(({ number }) => plain(number) === plain(typed)));
}
