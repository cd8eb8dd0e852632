import type { PrintingText } from '../../text/en/printingScreens';
import { fetchedWords } from '../../text/fetched';

const useFetched = fetchedWords({
  en: () => import('../../text/en/printingScreens'),
  pt: () => import('../../text/pt/printingScreens'),
  es: () => import('../../text/es/printingScreens'),
  ms: () => import('../../text/ms/printingScreens'),
  zh: () => import('../../text/zh/printingScreens'),
});

export const useWords = (): PrintingText => useFetched().words;
