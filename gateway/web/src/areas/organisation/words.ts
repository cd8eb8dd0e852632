import type { OrganisationText } from '../../text/en/organisation';
import { fetchedWords } from '../../text/fetched';

const useFetched = fetchedWords({
  en: () => import('../../text/en/organisation'),
  pt: () => import('../../text/pt/organisation'),
  es: () => import('../../text/es/organisation'),
  ms: () => import('../../text/ms/organisation'),
  zh: () => import('../../text/zh/organisation'),
});

export const useWords = (): OrganisationText => useFetched().words;
