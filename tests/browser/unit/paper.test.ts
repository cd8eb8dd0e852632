import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { paper as en } from '../../../gateway/web/src/text/en/paper';
import { paper as es } from '../../../gateway/web/src/text/es/paper';
import { paper as ms } from '../../../gateway/web/src/text/ms/paper';
import { paper as pt } from '../../../gateway/web/src/text/pt/paper';
import { paper as zh } from '../../../gateway/web/src/text/zh/paper';

type Words = string | ((first: string, second: string) => string) | { [key: string]: Words };

/** Each phrase in all its languages, as the server's source writes it. */
function phrases(languages: Words[]): string[] {
  const [first] = languages;
  if (typeof first === 'object') {
    return Object.keys(first).flatMap((key) =>
      phrases(languages.map((words) => (words as typeof first)[key] ?? '')),
    );
  }
  const texts = languages.map((words) =>
    typeof words === 'function' ? words('{0}', '{1}') : words,
  );
  return [texts.map((text) => JSON.stringify(text)).join(',')];
}

test('a network printer and the browser put the same words on a receipt', () => {
  const source = ['h', 'cpp']
    .map((ending) => readFileSync(`projections/printing/wording.${ending}`, 'utf8'))
    .join('')
    .replace(/",\s+"/g, '","');
  assert.deepEqual(
    phrases([en, pt, es, ms, zh]).filter((phrase) => !source.includes(phrase)),
    [],
  );
});
