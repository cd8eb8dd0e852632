function writingOf(tag: string) {
  const { language, script } = new Intl.Locale(tag).maximize();
  return `${language}-${script}`;
}

/**
 * The reader's own variety of a language, or else its usual one. Mexico and Spain share the words
 * but not the decimal mark. Taiwan writes another script, so its dates and glyphs would not match.
 */
export function localeFor(usual: string, preferred: readonly string[]): string {
  const language = usual.split('-')[0];
  const varieties = preferred.filter((tag) => tag.split('-')[0] === language);
  return varieties.find((tag) => writingOf(tag) === writingOf(usual)) ?? usual;
}
