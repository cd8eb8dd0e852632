import { halfWidth } from './halfWidth';

/** Writes and reads counts and rates for one locale. A rate is a fraction of six places. */
export function numbersIn(locale: string) {
  const plain = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  const percent = (maximumFractionDigits: number) =>
    new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits });
  const [exact, rounded] = [percent(4), percent(0)];

  return {
    number: (value: number) => plain.format(value),
    percent: (rate: number) => exact.format(rate),
    wholePercent: (rate: number) => rounded.format(rate),
  };
}

/** The rate that `5`, `4,5` or `4.5 %` stands for. Null for anything else, or over `most`. */
export function parsePercent(text: string, most = 1): number | null {
  const typed = halfWidth(text).trim();
  const [, whole, fraction = ''] = /^(\d{1,3})(?:[.,](\d{0,4}))?\s*%?$/.exec(typed) ?? [];
  if (whole === undefined) return null;
  const rate = Number(whole + fraction.padEnd(4, '0')) / 1_000_000;
  return rate <= most ? rate : null;
}
