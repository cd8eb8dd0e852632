import type { CounterText } from '../../text/en/counterScreens';
import { fetchedWords } from '../../text/fetched';

const useFetched = fetchedWords({
  en: () => import('../../text/en/counterScreens'),
  pt: () => import('../../text/pt/counterScreens'),
  es: () => import('../../text/es/counterScreens'),
  ms: () => import('../../text/ms/counterScreens'),
  zh: () => import('../../text/zh/counterScreens'),
});

export const useCounterWords = (): CounterText => useFetched().words;
