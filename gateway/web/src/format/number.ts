import { halfWidth } from './halfWidth';

const byteUnits = [
  ['terabyte', 1e12],
  ['gigabyte', 1e9],
  ['megabyte', 1e6],
] as const;

/** Writes and reads counts and rates for one locale. A rate is a fraction of six places. */
export function numbersIn(locale: string) {
  const plain = new Intl.NumberFormat(locale, { maximumFractionDigits: 1 });
  const percent = (maximumFractionDigits: number) =>
    new Intl.NumberFormat(locale, { style: 'percent', maximumFractionDigits });
  const [exact, rounded] = [percent(4), percent(0)];

  const inUnit = (unit: string, value: number) =>
    value.toLocaleString(locale, { style: 'unit', unit, maximumSignificantDigits: 3 });

  return {
    milliseconds: (value: number) => inUnit('millisecond', value),
    bytes: (size: number) => {
      const [unit, scale] = byteUnits.find(([, scale]) => size >= scale) ?? ['kilobyte', 1e3];
      return inUnit(unit, size / scale);
    },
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
