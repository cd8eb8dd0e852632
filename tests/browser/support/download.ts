import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { button } from './screen';

/** Presses a button, and returns the file that it saves. */
export async function saved(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  const path = await file.path();
  return { name: file.suggestedFilename(), path, text: await readFile(path, 'utf8') };
}

export async function download(page: Page) {
  const { name, text } = await saved(page, 'Download CSV');
  return { name, lines: text.trim().split(/\r?\n/) };
}
