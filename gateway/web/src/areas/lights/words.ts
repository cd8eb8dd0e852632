import type { LightsText } from '../../text/en/lightsScreens';
import { fetchedWords } from '../../text/fetched';

const useFetched = fetchedWords({
  en: () => import('../../text/en/lightsScreens'),
  pt: () => import('../../text/pt/lightsScreens'),
  es: () => import('../../text/es/lightsScreens'),
  ms: () => import('../../text/ms/lightsScreens'),
  zh: () => import('../../text/zh/lightsScreens'),
});

export const useWords = (): LightsText => useFetched().words;
