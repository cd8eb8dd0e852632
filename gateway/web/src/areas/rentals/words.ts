import type { RentalText } from '../../text/en/rentalScreens';
import { fetchedWords } from '../../text/fetched';

const useFetched = fetchedWords({
  en: () => import('../../text/en/rentalScreens'),
  pt: () => import('../../text/pt/rentalScreens'),
  es: () => import('../../text/es/rentalScreens'),
  ms: () => import('../../text/ms/rentalScreens'),
  zh: () => import('../../text/zh/rentalScreens'),
});

export const useWords = (): RentalText => useFetched().words;
