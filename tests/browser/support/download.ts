import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { button } from './screen';

export async function download(page: Page) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download CSV').click(),
  ]);
  const text = await readFile(await file.path(), 'utf8');
  return { name: file.suggestedFilename(), lines: text.trim().split(/\r?\n/) };
}
