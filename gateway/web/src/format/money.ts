// Amounts are whole minor units. They cross to and from text as digits, never as fractions.

import { halfWidth } from './halfWidth';

export interface Currency {
  currency: string;
  /** Digits after the decimal mark. */
  exponent: number;
}

const largest = 10 ** 13;

function digitsOf(amount: number, exponent: number) {
  const digits = String(Math.abs(amount)).padStart(exponent + 1, '0');
  const cut = digits.length - exponent;
  return { whole: digits.slice(0, cut), fraction: digits.slice(cut) };
}

/** Splits at the decimal mark, or gives null when the marks could mean two things or nothing. */
function splitTyped(text: string, exponent: number, decimalMark: string): [string, string] | null {
  const grouped = /^([1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d*))?$/.exec(text);
  if (grouped) {
    const [, whole = '', mark, fraction] = grouped;
    // A lone mark before three digits, as in 1.250, means what it means where the typist lives.
    const lone = fraction === undefined && whole.split(/[.,]/).length === 2;
    if (!lone || mark !== decimalMark) {
      return lone && exponent >= 3 ? null : [whole.replace(/[.,]/g, ''), fraction ?? ''];
    }
  }
  const plain = /^(?=[.,]?\d)(\d*)(?:[.,](\d*))?$/.exec(text);
  return plain && [plain[1] ?? '', plain[2] ?? ''];
}

/** Writes and reads one currency's amounts for one locale. */
export function moneyIn(
  locale: string,
  { currency, exponent }: Currency,
  currencyDisplay: 'narrowSymbol' | 'code' = 'narrowSymbol',
) {
  const formatter = (places: number, signDisplay: 'auto' | 'always') =>
    new Intl.NumberFormat(locale, {
      style: 'currency',
      currency,
      currencyDisplay,
      minimumFractionDigits: places,
      maximumFractionDigits: places,
      signDisplay,
    });
  const plain = formatter(exponent, 'auto');
  const withSign = formatter(exponent, 'always');
  const wholeOnly = formatter(0, 'auto');
  const symbol = plain.formatToParts(0).find((part) => part.type === 'currency')?.value ?? currency;
  const decimalMark = formatter(1, 'auto')
    .formatToParts(0)
    .some((part) => part.type === 'decimal' && part.value === ',')
    ? ','
    : '.';

  function write(format: Intl.NumberFormat, amount: number): string {
    const { whole, fraction } = digitsOf(amount, exponent);
    // Negative zero keeps the sign of an amount between -1 and 0.
    const parts = format.formatToParts(amount < 0 ? -Number(whole) : Number(whole));
    const written = parts.map((part) => (part.type === 'fraction' ? fraction : part.value));
    return written.join('').replace('-', '−');
  }

  const isWhole = (amount: number) => amount % 10 ** exponent === 0;

  return {
    symbol,
    money: (amount: number) => write(plain, amount),
    /** With a plus on a gain. */
    signed: (amount: number) => write(amount === 0 ? plain : withSign, amount),
    /** Without a fraction that is zero. */
    brief: (amount: number) => write(isWhole(amount) ? wholeOnly : plain, amount),
    /** As someone would type it. */
    typed: (amount: number) => {
      const { whole, fraction } = digitsOf(amount, exponent);
      return isWhole(amount) ? whole : whole + decimalMark + fraction;
    },
    /** Takes either decimal mark. Null for anything but one clear amount of zero or more. */
    parse: (text: string): number | null => {
      const bare = halfWidth(text).replace(halfWidth(symbol), '').replace(/\s/g, '');
      const [whole, fraction] = splitTyped(bare, exponent, decimalMark) ?? [];
      if (whole === undefined || fraction === undefined || fraction.length > exponent) return null;
      const amount = Number(whole + fraction.padEnd(exponent, '0'));
      return amount <= largest ? amount : null;
    },
  };
}
