import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { scene, type House } from './support/house';
import { tablet } from './support/room';
import { button, card, dialog, field, link, rows, seat, sees, submit } from './support/screen';

const ana = 'ana@example.com';
const factsOf = (page: Page, name: string) => seat(page, name).locator('p');
const close = (page: Page) => button(dialog(page), 'Close').click();

async function signIn(house: House, password: string) {
  const phone = await house.phone();
  await phone.goto('/');
  await field(phone, 'Email').fill(ana);
  await field(phone, 'Password').fill(password);
  await button(phone, 'Sign in').click();
  await phone.waitForURL(/\/games$/);
  return phone;
}

const statusOf = (page: Page) => page.evaluate(async () => (await fetch('/api/auth/me')).status);

scene('an owner opens a venue, and changes the one that they are at', async (house) => {
  const page = await house.visit('/settings', tablet);
  await link(page, 'Organisation').click();
  await button(page, 'Open a venue').click();
  await field(page, 'Name').fill('Porto');
  await field(page, /^Code/).fill('o-po');
  await field(page, 'Time zone').fill('Europe/Nowhere');
  await button(dialog(page), 'Open a venue').click();
  await dialog(page).getByRole('alert').waitFor();
  await field(page, 'Time zone').fill('Europe/Lisbon');
  await submit(page, 'Open a venue');
  await sees(factsOf(page, 'Porto'), 'OPO · Europe/Lisbon · the day starts at 06:00');

  await button(seat(page, 'Porto'), 'Go there').click();
  await button(seat(page, 'Porto'), 'Change').click();
  await field(page, 'The business day starts at').fill('04:30');
  await submit(page, 'Save');
  await sees(factsOf(page, 'Porto'), 'OPO · Europe/Lisbon · the day starts at 04:30');
});

scene('an owner takes someone on, lets them in, and shuts them out', async (house) => {
  await house.server.api('POST /api/v1/venues', { name: 'Porto', code: 'OPO', zone: 'UTC' });
  const page = await house.visit('/settings/staff');
  await button(page, 'Add a user').click();
  await field(page, 'Email').fill(` ${ana} `);
  await field(page, 'Porto').check();
  await submit(page, 'Add a user');
  await sees(factsOf(page, ana), 'operator · Porto');

  await button(seat(page, ana), 'Sign-in link').click();
  await button(page, 'Make a link').click();
  const { pathname, hash } = new URL(await field(page, 'Link').inputValue());
  await close(page);
  const linked = await house.phone();
  await linked.goto(pathname + hash);
  await linked.waitForURL(/\/games$/);

  await button(seat(page, ana), 'Set password').click();
  await field(page, 'New password').fill('correct horse');
  await submit(page, 'Save');
  assert.equal(await statusOf(linked), 401);
  const phone = await signIn(house, 'correct horse');

  await button(seat(page, ana), 'Change role').click();
  await field(page, 'Role').selectOption('owner');
  await submit(page, 'Save');
  await sees(factsOf(page, ana), 'owner');

  await button(seat(page, ana), 'Disable').click();
  await sees(factsOf(page, ana), 'owner · disabled');
  assert.equal(await statusOf(phone), 401);
  await button(seat(page, 'owner1@example.com'), 'Disable').click();
  await page.getByText('The last owner cannot be disabled').waitFor();
  await button(seat(page, ana), 'Enable').click();
  await sees(factsOf(page, ana), 'owner');
});

scene('a token is shown once, and it and a device are revoked', async (house) => {
  const other = await house.visit('/settings', { role: 'operator' });
  const page = await house.visit('/settings/access');
  await button(page, 'Make a token').click();
  await field(page, 'Name').fill('Accounts');
  await field(page, /^Days/).fill('0');
  await button(dialog(page), 'Make a token').click();
  const token = await dialog(page).getByText(/^bz_/).innerText();
  await close(page);
  const headers = { Authorization: `Bearer ${token}` };
  const tryToken = async () =>
    (await fetch(`http://127.0.0.1:${house.server.port}/api/v1/users`, { headers })).status;
  assert.equal(await tryToken(), 200);
  assert.match(await factsOf(page, 'Accounts').innerText(), /^auditor · since .* · never expires$/);

  await button(seat(page, 'Accounts'), 'Revoke').click();
  await seat(page, 'Accounts').waitFor({ state: 'detached' });
  assert.equal(await tryToken(), 401);

  await button(seat(page, 'operator1@example.com'), 'Revoke').click();
  await sees(rows(page, 'Signed-in devices').locator('strong'), 'owner2@example.com');
  assert.equal(await statusOf(other), 401);
});

scene(
  'an auditor sees who gets in and changes nothing, and a manager sees only venues',
  async (house) => {
    const auditor = await house.visit('/settings/access', { role: 'auditor' });
    await card(auditor, 'Signed-in devices').waitFor();
    await sees(auditor.locator('main').getByRole('button'));
    await link(auditor, 'Staff').click();
    await sees(factsOf(auditor, 'auditor1@example.com'), 'auditor');
    await sees(auditor.locator('main').getByRole('button'));

    const manager = await house.visit('/settings/venues', { role: 'manager' });
    await sees(manager.locator('main').getByRole('button'), 'Change', 'Update the menus');
    await sees(link(manager, 'Staff'));
  },
);
