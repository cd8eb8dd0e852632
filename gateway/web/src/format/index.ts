import { createContext, useContext } from 'react';
import { currenciesIn } from './currencies';
import { moneyIn, type Currency } from './money';
import { numbersIn } from './number';
import { timeIn } from './time';

export function formatFor(locale: string, books: Currency & { zone: string }) {
  return {
    ...moneyIn(locale, books),
    ...numbersIn(locale),
    ...timeIn(locale, books.zone),
    inCurrency: currenciesIn(locale, books),
  };
}

/** Money in the books' currency and times in the venue's zone, in the reader's locale. */
export type Format = ReturnType<typeof formatFor>;

export const FormatContext = createContext<Format | null>(null);

export function useFormat(): Format {
  const format = useContext(FormatContext);
  if (!format) throw new Error('The currency and zone are known only inside <Identified>');
  return format;
}
