import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { scene } from './support/house';
import { button, card, dialog, field, link, rows, seat, sees, submit } from './support/screen';
import { firstRun, setUpCueHall, wizardLink } from './support/setup';

const menuPaths = (page: Page) =>
  page
    .getByRole('navigation', { name: 'Menu' })
    .locator('a')
    .evaluateAll((links) => links.map((each) => each.getAttribute('href')));
const upperTabs = (page: Page) => page.locator('.tabs').first().getByRole('link');

firstRun('an owner sets up a cue hall, and sees only what a hall uses', async (house) => {
  const stranger = await house.phone();
  await stranger.goto('/setup#guess');
  await sees(
    stranger.getByRole('alert'),
    'This is not the link that the server printed. Open that one, with everything after the #.',
  );

  const page = await house.phone();
  await setUpCueHall(house, page, async () => {
    if (await card(page, 'Tables').isVisible()) {
      await house.server.kill();
      await house.server.start(['--setup']);
    }
    await page.reload();
  });
  await sees(
    page.locator('.errand strong'),
    ...['Bring your data', 'Write the menu', 'Add your printers', 'Set your tax', 'Add your staff'],
  );
  const { tables } = await house.server.api('GET /api/v1/hall/tables', {});
  assert.deepEqual(
    tables.map(({ name }) => name),
    ['Snooker 1', 'Snooker 2', 'Pool 1', 'Pool 2'],
  );
  await stranger.goto(wizardLink(house));
  await link(stranger, 'Go to Baize').click();
  assert.equal(await link(stranger, 'Forgot your password?').getAttribute('href'), '/reset');

  await link(page, 'Start').click();
  await page.waitForURL('/hall');
  const unused = /floor|waitlists|cage|games|tournaments|online/;
  assert.doesNotMatch((await menuPaths(page)).join(), unused);
  await page.goto('/shifts');
  await sees(rows(page, 'Drawers').locator('strong'), 'Till');
  await page.goto('/bookings');
  const label = page.locator('.booking-row > strong', { hasText: 'Snooker 1' });
  assert.ok(await label.evaluate((name) => name.scrollHeight <= name.clientHeight));
  await page.goto('/settings');
  await page.waitForURL('/settings/hall');
  const tabs = ['Hall', 'Billing', 'Catalogue', 'Offers', 'Devices', 'Messages', 'Organisation'];
  await sees(upperTabs(page), ...tabs);

  await link(page, 'Organisation').click();
  await field(page, 'Cue hall').uncheck();
  await field(page, 'Home game').check();
  await button(page, 'Update the menus').click();
  await sees(upperTabs(page), 'Displays', 'Messages', 'Organisation');
  assert.deepEqual((await menuPaths(page)).slice(0, 3), ['/games', '/leaderboard', '/players']);
  assert.doesNotMatch((await menuPaths(page)).join(), /hall|invoices|counter|bookings/);
});

async function unlock(page: Page, name: string, pin: string) {
  await button(page, name).click();
  await field(page, 'PIN').fill(pin);
  await button(page, 'Unlock').click();
}

scene('staff take turns at a terminal, and a lost command stays its sender’s', async (house) => {
  const [ana, bo] = [house.addUser('operator'), house.addUser('operator')];
  const page = await house.visit('/settings/staff');
  for (const [email, pin] of [
    [ana, '1111'],
    [bo, '2222'],
  ] as const) {
    await button(seat(page, email), 'Set PIN').click();
    await field(page, 'PIN').fill(pin);
    await field(page, 'PIN again').fill(pin);
    await submit(page, 'Save');
  }
  await button(page, 'Settings').click();
  await button(page, 'Shared terminal').click();
  await button(page, 'Share this device').click();
  await button(page, 'Lock (owner3)').click();
  await sees(page.locator('.colleagues button'), 'operator1', 'operator2');
  await unlock(page, 'operator1', '2222');
  await sees(page.getByRole('alert'), 'The PIN is not right.');
  await button(page, 'Back').click();
  await unlock(page, 'operator1', '1111');
  await page.waitForURL('/games');

  // A second tab of Ana's cannot get its command through until Bo has the terminal.
  const tab = await page.context().newPage();
  await tab.goto('/games');
  await tab.route('**/api/sessions', (route) =>
    route.request().method() === 'POST' ? route.abort() : route.continue(),
  );
  await button(tab, 'New game').click();
  await field(tab, 'Name').fill('Friday');
  await dialog(tab).locator('[data-look=primary]').click();
  await tab.locator('.offline').waitFor();

  await page.route('**/api/auth/logout', (route) => route.abort());
  await button(page, 'Lock (operator1)').click();
  await page.reload();
  await sees(page.getByRole('note'), 'Locked. It can be unlocked once the server answers.');
  await page.unrouteAll();
  await unlock(page, 'operator2', '2222');
  await button(page, 'Lock (operator2)').waitFor();
  await tab.unrouteAll();
  await button(tab, 'Lock (operator2)').click();
  await button(tab, 'operator1').waitFor();
  const { users } = await house.server.api('GET /api/v1/users', {});
  const eventsBy = async (email: string) => {
    const actor_id = users.find((user) => user.email === email)?.id;
    return (await house.server.api('GET /api/v1/events', { actor_id })).events.length;
  };
  assert.deepEqual([await eventsBy(ana), await eventsBy(bo)], [0, 0]);

  await unlock(tab, 'operator1', '1111');
  await tab.getByText('Friday').waitFor();
  assert.deepEqual([await eventsBy(ana), await eventsBy(bo)], [1, 0]);
});
