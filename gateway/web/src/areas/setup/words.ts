import type { SetupText } from '../../text/en/setupScreens';
import { fetchedWords } from '../../text/fetched';

const useFetched = fetchedWords({
  en: () => import('../../text/en/setupScreens'),
  pt: () => import('../../text/pt/setupScreens'),
  es: () => import('../../text/es/setupScreens'),
  ms: () => import('../../text/ms/setupScreens'),
  zh: () => import('../../text/zh/setupScreens'),
});

export const useWords = (): SetupText => useFetched().words;
