import type { ChainText } from '../../text/en/chain';
import { fetchedWords } from '../../text/fetched';

const useFetched = fetchedWords({
  en: () => import('../../text/en/chain'),
  pt: () => import('../../text/pt/chain'),
  es: () => import('../../text/es/chain'),
  ms: () => import('../../text/ms/chain'),
  zh: () => import('../../text/zh/chain'),
});

export const useWords = (): ChainText => useFetched().words;
