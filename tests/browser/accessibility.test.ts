import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { barriers } from './support/axe';
import { tablet } from './support/hall';
import { scene } from './support/house';

const mainScreens = [
  ...['/floor', '/waitlists', '/cage', '/tournaments', '/games', '/players'],
  ...['/hall', '/counter', '/counter/orders', '/bookings', '/rentals', '/invoices', '/shifts'],
  ...['/reports', '/timeline', '/replay', '/books/status'],
  ...['/settings', '/settings/catalogue', '/settings/stock', '/settings/staff'],
  ...['/settings/move-in', '/settings/printers', '/settings/lights', '/settings/email'],
];

/** In both themes, once it has loaded. */
async function check(page: Page, path: string): Promise<string[]> {
  await page.goto(path);
  await page.getByRole('heading').first().waitFor();
  await page.locator('.loading').first().waitFor({ state: 'detached' });
  const found = [];
  for (const theme of ['dark', 'light']) {
    await page.evaluate(`document.documentElement.dataset.theme = '${theme}'`);
    found.push(...(await barriers(page)).map((barrier) => `${theme} ${barrier}`));
  }
  return found;
}

scene('the main screens have no serious barrier, in either theme', async (house) => {
  house.server.run(['demo']);
  const found = await check(await house.phone(), '/');
  const page = await house.visit('/players', { ...tablet, reducedMotion: 'reduce' });
  for (const path of mainScreens) found.push(...(await check(page, path)));
  assert.deepEqual(found, []);

  await page.evaluate(`void document.body.append(document.createElement('button'))`);
  assert.deepEqual(await barriers(page), ['/settings/email button-name: <button></button>']);
});
