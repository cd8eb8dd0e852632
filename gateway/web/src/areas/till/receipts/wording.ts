import type { terms } from '@api';
import { createContext, useContext, useMemo } from 'react';
import { moneyIn, type Currency } from '../../../format/money';
import { numbersIn } from '../../../format/number';
import { paper as en, type Paper } from '../../../text/en/paper';
import { paper as es } from '../../../text/es/paper';
import { paper as ms } from '../../../text/ms/paper';
import { paper as pt } from '../../../text/pt/paper';
import { paper as zh } from '../../../text/zh/paper';
import { CallerContext } from '../../staff/caller';

const wordings: Record<terms.Language, { locale: string; words: Paper }> = {
  en: { locale: 'en-GB', words: en },
  pt: { locale: 'pt-BR', words: pt },
  es: { locale: 'es-ES', words: es },
  ms: { locale: 'ms-MY', words: ms },
  zh: { locale: 'zh-CN', words: zh },
};

/** The books' currency, for a document shown to someone who is not a caller. */
export const CurrencyContext = createContext<Currency | null>(null);

/** How a document is written. Nothing in it depends on the reader, so a reprint is identical. */
export function useWording(language: terms.Language) {
  const caller = useContext(CallerContext);
  const books = useContext(CurrencyContext) ?? caller;
  if (!books) throw new Error('A document needs a caller or a currency');
  const { currency, exponent } = books;
  return useMemo(() => {
    const { locale, words } = wordings[language];
    const { money } = moneyIn(locale, { currency, exponent });
    return { locale, words, money, percent: numbersIn(locale).percent };
  }, [language, currency, exponent]);
}
