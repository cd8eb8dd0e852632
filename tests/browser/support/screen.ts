// What a person does and sees, by the names on the screen.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Locator, Page } from 'playwright-core';

type Within = Page | Locator;

export const button = (within: Within, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const link = (within: Within, name: string | RegExp) =>
  within.getByRole('link', { name, exact: true });
export const field = (within: Within, label: string | RegExp) =>
  within.getByLabel(label, { exact: true });
export const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const rows = (page: Page, name: string) => card(page, name).getByRole('listitem');
export const seat = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
export const dialog = (page: Page) => page.getByRole('dialog');
export const notes = (within: Within) => within.getByRole('note');
export const toast = (page: Page) => page.getByRole('status');

/** Waits for the elements to read as expected, one string each, with white space collapsed. */
export async function sees(elements: Locator, ...expected: string[]) {
  const read = async () =>
    (await elements.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
  const deadline = Date.now() + 15_000;
  while (Date.now() < deadline) {
    // A page that is being loaded afresh cannot be read.
    if (isDeepStrictEqual(await read().catch(() => null), expected)) return;
    await sleep(50);
  }
  assert.deepEqual(await read(), expected);
}

/** Presses the open dialog's main button, and waits for the dialog to close. */
export async function submit(page: Page, name: string | RegExp) {
  await button(dialog(page), name).click();
  await dialog(page).waitFor({ state: 'detached' });
}

export async function buyIn(page: Page, name: string, amount: string) {
  await button(seat(page, name), 'Buy in').click();
  await field(page, 'Amount').fill(amount);
  await submit(page, /^Buy in ./);
}

export async function cashOut(page: Page, name: string, chips: string) {
  await button(seat(page, name), 'Cash out').click();
  await field(page, 'Chips counted').fill(chips);
  await submit(page, /^Cash out ./);
}

/** What the clipboard holds, found by pasting: the page has no API to read it. */
export async function pasted(page: Page): Promise<string> {
  const pad = await page.context().newPage();
  await pad.setContent('<textarea></textarea>');
  await pad.locator('textarea').press('ControlOrMeta+V');
  const text = await pad.locator('textarea').inputValue();
  await pad.close();
  return text;
}
