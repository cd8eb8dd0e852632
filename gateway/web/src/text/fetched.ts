import { use } from 'react';
import { useLanguage, type Language } from '.';

/** A hook for an area's words that are not in the first load. The screen waits for them. */
export function fetchedWords<T>(loaders: Record<Language, () => Promise<T>>): () => T {
  const fetched: Partial<Record<Language, Promise<T>>> = {};
  return function useFetched() {
    const { language } = useLanguage();
    return use((fetched[language] ??= loaders[language]()));
  };
}
