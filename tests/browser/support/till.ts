// Reads the till's figures and its printer.
import type { Locator, Page } from 'playwright-core';
import { button, field } from './screen';

export const entries = (within: Locator) => within.locator('.entries > div');
export const named = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });
export const choose = (page: Page, name: string) => field(page, name).check();

/** Presses a print button, and returns the lines of text that the printer was given. */
export async function printed(page: Page, name: string): Promise<string[]> {
  await page.evaluate(`void (window.print = () => console.log('printing'))`);
  await Promise.all([
    page.waitForEvent('console', (message) => message.text() === 'printing'),
    button(page, name).click(),
  ]);
  await page.emulateMedia({ media: 'print' });
  const text = await page.locator('body').innerText();
  await page.emulateMedia({ media: null });
  return text
    .split('\n')
    .filter(Boolean)
    .map((line) => line.replace(/\s+/g, ' '));
}
