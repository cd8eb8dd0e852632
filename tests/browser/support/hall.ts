// Sets up a cue hall, and finds its tables on the screen.
import type { hall } from '@api';
import type { Page } from 'playwright-core';
import type { House } from './house';
import type { Server } from './server';

export const tablet = { viewport: { width: 1180, height: 820 } };

/** Tables `P1`, `P2` and so on, at €12 an hour. Returns their ids by number. */
export async function addTables(server: Server, count: number, setup: Partial<hall.AddTable> = {}) {
  const tariff = await server.api('POST /api/v1/hall/tariffs', { name: 'Pool', hourly_rate: 1200 });
  const ids: string[] = [];
  for (let number = 1; number <= count; number++) {
    const table = { ...setup, name: `P${number}`, tariff_id: tariff.id };
    ids[number] = (await server.api('POST /api/v1/hall/tables', table)).id;
  }
  return (number: number) => ids[number] ?? '';
}

export const tile = (page: Page, name: string) => page.getByRole('listitem', { name, exact: true });
export const tap = (page: Page, name: string) => tile(page, name).getByRole('button').click();

/** Stops a page's clock, which would otherwise run on while the books' stands still. */
export async function holdClock(house: House, page: Page) {
  let now = Date.now();
  await page.clock.setFixedTime(now);
  await page.reload();
  /** Lets time pass for the books and the page alike. */
  return async (minutes: number) => {
    await house.server.wait(minutes);
    await page.clock.setFixedTime((now += minutes * 60_000));
  };
}
