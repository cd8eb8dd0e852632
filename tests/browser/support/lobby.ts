// Lets in the room's televisions and its players' phones.
import assert from 'node:assert/strict';
import type { BrowserContextOptions, Page } from 'playwright-core';
import type { House } from './house';
import { playerNamed } from './room';

export const fullHd = { viewport: { width: 1920, height: 1080 } };

/** The address of a new display, with a query such as `?view=games`. */
export async function displayLink(house: House, query = '') {
  const { id, token } = await house.server.api('POST /api/v1/displays', { name: 'Lobby' });
  return { id, token, path: `/tv${query}#${token}` };
}

export async function television(house: House, query = '', device: BrowserContextOptions = fullHd) {
  const page = await house.phone(device);
  await page.goto((await displayLink(house, query)).path);
  return page;
}

export async function playerLink(house: House, name: string): Promise<string> {
  const player_id = await playerNamed(house.server, name);
  const { path } = await house.server.api('POST /api/v1/players/{player_id}/links', { player_id });
  assert.ok(path);
  return path;
}

/** A phone on which the player has opened the desk's link. */
export async function phoneOf(house: House, name: string, device?: BrowserContextOptions) {
  const page = await house.phone(device);
  await page.goto(await playerLink(house, name));
  await page.waitForURL('/me');
  return page;
}

export const headline = (page: Page) => page.getByRole('heading', { level: 1 });
