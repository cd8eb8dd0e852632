import type { feed } from '@api';
import type { Amounts } from '../../format/currencies';
import type { OnlineText } from '../../text/en/online';
import { fetchedWords } from '../../text/fetched';

const useFetched = fetchedWords({
  en: () => import('../../text/en/online'),
  pt: () => import('../../text/pt/online'),
  es: () => import('../../text/es/online'),
  ms: () => import('../../text/ms/online'),
  zh: () => import('../../text/zh/online'),
});

export const useWords = (): OnlineText => useFetched().online;

export function currencyName(
  { currency, money_type }: Pick<feed.Totals, 'currency' | 'money_type'>,
  words: OnlineText,
): string {
  if (currency === 'PLAY') return words.playMoney;
  if (currency === 'CHIPS') return words.tournamentChips;
  return currency ?? words.moneyType(money_type ?? 0);
}

export function stakesOf({ small_blind, big_blind, ante }: feed.Stakes, { brief }: Amounts) {
  if (big_blind === 0 && ante === 0) return '—';
  return [small_blind, big_blind, ...(ante ? [ante] : [])].map(brief).join('/');
}
