import { keptOnDevice } from '../base/storage';
import { createStore, useStore } from '../base/store';
import { localeFor } from '../format/locale';
import type { Text } from './en';

export type { Text };

/** Each language is a chunk of its own, so a phone downloads only the one it shows. */
export const languages = {
  en: { name: 'English', locale: 'en-GB', load: () => import('./en') },
  pt: { name: 'Português', locale: 'pt-BR', load: () => import('./pt') },
  es: { name: 'Español', locale: 'es', load: () => import('./es') },
  ms: { name: 'Bahasa Melayu', locale: 'ms-MY', load: () => import('./ms') },
  zh: { name: '简体中文', locale: 'zh-CN', load: () => import('./zh') },
} satisfies Record<string, { name: string; locale: string; load: () => Promise<{ text: Text }> }>;

export type Language = keyof typeof languages;

const chosen = keptOnDevice('language');
const current = createStore<{ language: Language; locale: string; text: Text } | null>(null);

const languageOf = (tag: string) => tag.split('-')[0] ?? '';
const isSpoken = (language: string): language is Language => Object.hasOwn(languages, language);

async function speak(language: Language) {
  const { text } = await languages[language].load();
  const locale = localeFor(languages[language].locale, navigator.languages);
  document.documentElement.lang = locale;
  current.set({ language, locale, text });
}

/** Loads the language chosen on this device, or else the browser's. Await it before rendering. */
export function loadLanguage(): Promise<void> {
  const wanted = [chosen.read() ?? '', ...navigator.languages.map(languageOf)];
  return speak(wanted.find(isSpoken) ?? 'en');
}

export async function chooseLanguage(language: Language) {
  await speak(language);
  chosen.write(language);
}

function loaded() {
  const spoken = current.get();
  if (!spoken) throw new Error('No language is loaded');
  return spoken;
}

export const useLanguage = () => useStore(current) ?? loaded();

/** For code that runs outside rendering. */
export const currentText = (): Text => loaded().text;

export const useText = (): Text => useLanguage().text;
