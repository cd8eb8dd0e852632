// The floor manager's screens, by the names on them.
import type { Locator, Page } from 'playwright-core';
import { button, card, dialog, field, sees, toast } from './screen';

export const tile = (page: Page, table: number) =>
  page.getByRole('link', { name: new RegExp(`^Table ${table}\\b`) });
export const cues = (page: Page) =>
  page.getByRole('list', { name: 'Needs attention' }).getByRole('button');
export const place = (page: Page, seat: number) =>
  page.getByRole('button', { name: new RegExp(`^Seat ${seat}\\b`) });
export const entry = (page: Page, list: string, name: string) =>
  card(page, list).getByRole('button', { name });
export const names = (page: Page, list: string) => card(page, list).locator('.entry strong');
export const said = (page: Page) => toast(page).locator('span');

/** Picks a player by name, who is registered if they are new. */
export async function pick(within: Locator, name: string, label = 'Player') {
  await field(within, label).fill(name);
  await field(within, label).press('Enter');
  await button(within, `Someone other than ${name}`).waitFor();
}

/** Opens a seat's dialog and presses its buttons in turn. */
export async function atSeat(page: Page, seat: number, ...buttons: string[]) {
  await place(page, seat).click();
  for (const name of buttons) await button(dialog(page), name).click();
}

/** Waits for a toast, and takes back what it tells of. */
export async function undo(page: Page, told: string) {
  await sees(said(page), told);
  await button(toast(page), 'Undo').click();
  await sees(said(page), 'Undone');
}
