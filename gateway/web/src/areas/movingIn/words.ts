import type { moving_in } from '@api';
import type { MovingInText } from '../../text/en/movingInScreens';
import { fetchedWords } from '../../text/fetched';

const useFetched = fetchedWords({
  en: () => import('../../text/en/movingInScreens'),
  pt: () => import('../../text/pt/movingInScreens'),
  es: () => import('../../text/es/movingInScreens'),
  ms: () => import('../../text/ms/movingInScreens'),
  zh: () => import('../../text/zh/movingInScreens'),
});

export const useWords = (): MovingInText => useFetched().words;

/** What to call a field of a kind of file. */
export function useFieldName(kind: moving_in.Subject) {
  const names: Partial<Record<string, string>> = useWords().fields[kind];
  return (field: string) => names[field] ?? field;
}
