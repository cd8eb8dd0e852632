import type { BookingText } from '../../text/en/bookingScreens';
import { fetchedWords } from '../../text/fetched';

const useFetched = fetchedWords({
  en: () => import('../../text/en/bookingScreens'),
  pt: () => import('../../text/pt/bookingScreens'),
  es: () => import('../../text/es/bookingScreens'),
  ms: () => import('../../text/ms/bookingScreens'),
  zh: () => import('../../text/zh/bookingScreens'),
});

export const useWords = (): BookingText => useFetched().words;
