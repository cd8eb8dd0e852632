import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { wallClockOf } from '../../gateway/web/src/format/time';
import { addTables, holdClock, tablet, tap, tile } from './support/hall';
import { timedScene } from './support/house';
import { television } from './support/lobby';
import { playerNamed } from './support/room';
import { button, dialog, field, link, rows, sees, submit, toast } from './support/screen';

const menu = ['Hall', 'Till', 'Shifts', 'Counter', 'Bookings', 'Reports'];

const top = (page: Page) => dialog(page).last();
const names = (page: Page) => page.locator('.hall-tile strong');

async function pick(page: Page, name: string) {
  await page.getByRole('combobox', { name: 'Player' }).fill(name);
  await page.keyboard.press('Enter');
}

timedScene('a hall is set up, and a table runs from walk-in to its invoice', async (house) => {
  const { server } = house;
  await server.waitUntil('2026-07-01T19:00:00Z');
  await playerNamed(server, 'Ana Lopes');
  const page = await house.visit('/settings/hall', tablet);

  await button(page, 'New tariff').click();
  await field(page, 'Name').fill('Pool');
  await field(page, 'Hourly rate').fill('8');
  await button(page, 'Add a time band').click();
  await field(page, 'From').fill('18:00');
  await field(page, 'To').fill('18:00');
  await field(page, 'Change of price (%)').fill('50');
  await submit(page, 'Save');
  await sees(rows(page, 'Tariffs'), 'Pool €8/h · 18:00–18:00 +50%');
  await button(page, 'Add tables').click();
  await field(page, 'Name').fill('P1');
  await field(page, 'How many').fill('3');
  await submit(page, 'Save');
  await button(page, 'Change P3').click();
  await field(page, 'Zone').fill('Upstairs');
  await field(page, 'Own rate, if any').fill('10');
  await submit(page, 'Save');
  await sees(rows(page, 'Tables'), 'P1 Pool', 'P2 Pool', 'P3 Upstairs · Pool · €10/h');

  await page.goto('/');
  await page.waitForURL('/hall');
  await sees(page.getByRole('navigation').locator('a:visible'), ...menu);
  const wait = await holdClock(house, page);
  await field(page, 'Zone').selectOption('Upstairs');
  await sees(page.locator('.hall-tile'), 'P3 Free €15/h');
  await field(page, 'Zone').selectOption('');
  await tap(page, 'P1');
  await submit(page, 'Start');
  await wait(30);
  await tap(page, 'P1');
  await submit(page, 'Pause');
  await wait(10);
  await sees(tile(page, 'P1'), 'P1 Paused 0:30:00 €6.00 Walk-in');
  await tap(page, 'P1');
  await submit(page, 'Resume');
  await wait(15);
  await sees(tile(page, 'P1'), 'P1 In play 0:45:00 €9.00 Walk-in');

  await tap(page, 'P1');
  await button(page, 'Member').click();
  await pick(page, 'Ana Lopes');
  await sees(tile(page, 'P1'), 'P1 In play 0:45:00 €9.00 Ana Lopes');
  await button(page, 'Add a player').click();
  await pick(page, 'Bo Chen');
  await submit(page, 'Remove: Bo Chen');
  await tap(page, 'P1');
  await button(page, 'Transfer').click();
  await tap(page, 'P3');
  await sees(tile(page, 'P3'), 'P3 In play 0:45:00 €9.00 Ana Lopes');

  await tap(page, 'P3');
  await button(page, 'Proforma').click();
  await sees(top(page).locator('dl').first().locator('> *').last(), 'Total €9.00');
  await button(top(page), 'Close').click();
  await button(page, 'Stop').click();
  await page.waitForURL(/\/invoices\/\w+$/);
  await button(toast(page), 'Undo').click();
  await sees(tile(page, 'P3'), 'P3 In play 0:45:00 €9.00 Ana Lopes');

  // The tablet is in Tokyo, and the times are Lisbon's.
  const { now } = await server.api('GET /api/auth/me', {});
  const ago = (minutes: number) =>
    wallClockOf(new Date(Date.parse(now) - minutes * 60_000).toISOString(), 'Europe/Lisbon');
  await tap(page, 'P3');
  await button(page, 'Correct times').click();
  assert.equal(await field(page, 'Started').inputValue(), ago(55));
  await field(page, 'Started').fill(ago(75));
  await field(page, 'Stopped').fill(ago(5));
  await field(page, 'Reason').fill('Started late');
  await button(page, 'Save').click();
  await page.waitForURL(/\/invoices\/\w+$/);
  const invoice = new URL(page.url()).pathname;
  await link(page, 'Hall').click();
  assert.equal(await link(tile(page, 'P3'), 'Unpaid').getAttribute('href'), invoice);
  await tap(page, 'P3');
  await sees(dialog(page).getByRole('link'), 'Unpaid · €12.00');
  await button(page, 'Maintenance').click();
  await field(page, 'Note').fill('New cloth');
  await page.keyboard.press('Enter');
  await sees(tile(page, 'P3'), 'P3 Maintenance New cloth Unpaid');
  await page.getByRole('radio', { name: 'Free 2' }).check();
  await sees(names(page), 'P1', 'P2');
});

timedScene('the keyboard runs 100 tables, and a countdown asks at zero', async (house) => {
  const { server } = house;
  await addTables(server, 100);
  await server.api('POST /api/v1/hall/packages', { name: 'Hour', minutes: 60, price: 1000 });
  const page = await house.visit('/hall', tablet);
  const wait = await holdClock(house, page);
  const { keyboard } = page;
  async function open(name: string) {
    await dialog(page).waitFor({ state: 'detached' });
    await keyboard.type(`${name}\n`);
    await dialog(page).waitFor();
  }

  await tile(page, 'P100').waitFor();
  await keyboard.press('?');
  await sees(dialog(page).getByRole('heading'), 'Keyboard shortcuts');
  await keyboard.press('Escape');
  await open('p42');
  await keyboard.press('m');
  await keyboard.type('Sam Paxton\n');
  await button(page, /Sam Paxton/).waitFor();
  await sees(tile(page, 'P42'), 'P42 Free €12/h');
  await keyboard.press('s');
  await sees(tile(page, 'P42'), 'P42 In play 0:00:00 €0.00 Sam Paxton');
  await open('42');
  await keyboard.press('t');
  await page.getByText('Tap a free table for the game at P42').waitFor();
  await keyboard.type('p7');
  await keyboard.press('ArrowRight');
  await keyboard.press('Enter');
  await sees(tile(page, 'P8'), 'P8 In play 0:00:00 €0.00 Sam Paxton');
  await open('p8');
  await keyboard.press('p');
  await sees(tile(page, 'P8'), 'P8 Paused 0:00:00 €0.00 Sam Paxton');
  await open('p8');
  await keyboard.press('x');
  await sees(tile(page, 'P8'), 'P8 Free €12/h');

  const prompt = page.getByRole('alert');
  await tap(page, 'P1');
  await submit(page, 'Hour · €10');
  await wait(59);
  await sees(tile(page, 'P1'), 'P1 In play −0:01:00 €10.00 Walk-in');
  await sees(prompt);
  await wait(1);
  await sees(prompt, 'P1: time is up Hour · €10 Go on the meter Stop');
  await button(prompt, 'Hour · €10').click();
  await sees(prompt);
  await wait(65);
  await sees(tile(page, 'P1'), 'P1 Time up +0:05:00 €20.00 Walk-in');
  await button(prompt, 'Go on the meter').click();
  await sees(prompt);
  await wait(10);
  await sees(tile(page, 'P1'), 'P1 In play 2:15:00 €22.00 Walk-in');

  for (const [action, left] of [
    ['Comp', 'P1 Free, paid €12/h'],
    ['Force end', 'P1 Free €12/h'],
  ] as const) {
    await tap(page, 'P1');
    await button(page, action).click();
    await field(page, 'Reason').fill('A torn cloth');
    await keyboard.press('Enter');
    await sees(tile(page, 'P1'), left);
    await tap(page, 'P1');
    await submit(page, 'Start');
  }
});

timedScene(
  'a tile keeps up with the grace and a band, and a correction cannot overlap',
  async (house) => {
    const { server } = house;
    await server.waitUntil('2026-01-07T19:00:00Z');
    const tariff = await server.api('POST /api/v1/hall/tariffs', {
      name: 'Pool',
      hourly_rate: 6000,
      grace_seconds: 120,
      bands: [{ from: '19:10', to: '20:00', adjust: 1, days: [] }],
    });
    await server.api('POST /api/v1/hall/tables', { name: 'P1', tariff_id: tariff.id });
    const page = await house.visit('/hall', tablet);
    const wait = await holdClock(house, page);
    await tap(page, 'P1');
    await submit(page, 'Start');
    await wait(5);
    await sees(tile(page, 'P1'), 'P1 In play 0:05:00 €3.00 Walk-in');
    await wait(10);
    await sees(tile(page, 'P1'), 'P1 In play 0:15:00 €18.00 Walk-in');

    await tap(page, 'P1');
    await button(page, 'Stop').click();
    await page.waitForURL(/\/invoices\/\w+$/);
    await link(page, 'Hall').click();
    await tap(page, 'P1');
    await submit(page, 'Start');
    await tap(page, 'P1');
    await button(page, 'Correct times').click();
    await field(page, 'Started').fill('2026-01-07T19:14');
    await field(page, 'Reason').fill('Started late');
    await button(page, 'Save').click();
    await sees(top(page).getByRole('alert'), 'That would overlap another session on this table.');
  },
);

timedScene('a grid of 100 tables redraws only those that changed', async (house) => {
  const { server } = house;
  const table = await addTables(server, 100);
  const start = (number: number) =>
    server.api('POST /api/v1/hall/tables/{table_id}/start', { table_id: table(number) });
  for (let number = 1; number <= 50; number++) await start(number);
  const page = await house.visit('/hall', tablet);
  await holdClock(house, page);
  await sees(tile(page, 'P50'), 'P50 In play 0:00:00 €0.00 Walk-in');
  const redrawn = await page.locator('.hall-grid').evaluateHandle((grid) => {
    const labels = new Set<string>();
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        const element = target instanceof Element ? target : target.parentElement;
        labels.add(element?.closest('.hall-tile')?.ariaLabel ?? 'the grid');
      }
    }).observe(grid, { subtree: true, childList: true, attributes: true, characterData: true });
    return labels;
  });

  await start(77);
  await sees(tile(page, 'P77'), 'P77 In play 0:00:00 €0.00 Walk-in');
  assert.deepEqual(await redrawn.evaluate((labels) => [...labels]), ['P77']);
});

timedScene('a package goes back to the venue’s tax', async (house) => {
  const { server } = house;
  await server.api('POST /api/v1/hall/packages', {
    name: 'Hour',
    minutes: 60,
    price: 1000,
    tax_rate: 0.06,
  });
  const page = await house.visit('/settings/hall', tablet);
  await button(page, 'Change Hour').click();
  await field(page, /^Tax/).fill('');
  await submit(page, 'Save');
  const { packages } = await server.api('GET /api/v1/hall/tariffs', {});
  assert.deepEqual(
    packages.map(({ tax_rate }) => tax_rate),
    [null],
  );
});

timedScene('the monitor fits 60 tables at 1080p, with no names or charges', async (house) => {
  const { server } = house;
  const table = await addTables(server, 61);
  await server.api('PUT /api/v1/hall/tables/{table_id}', {
    table_id: table(1),
    name: 'Snooker 10',
  });
  const player_id = await playerNamed(server, 'Ana Lopes');
  await server.api('POST /api/v1/hall/tables/{table_id}/start', { table_id: table(2), player_id });
  await server.wait(90);
  const tv = await television(house, '?view=hall');
  await holdClock(house, tv);
  const tiles = tv.getByRole('listitem');

  await sees(tiles.nth(1), 'P2 In play 1:30:00');
  const boxes = await tiles.evaluateAll((all) =>
    all.map((shown) => {
      const { right, bottom } = shown.getBoundingClientRect();
      const isCut = [shown, ...shown.children].some((part) => part.scrollWidth > part.clientWidth);
      return right <= innerWidth && bottom <= innerHeight && !isCut;
    }),
  );
  assert.deepEqual(boxes, Array<boolean>(60).fill(true));
  await sees(tv.locator('footer'), 'Free tables: 60 of 61');
  await sees(tiles, 'P61 Free €12/h');

  await server.kill();
  await tv.locator('.tv-stale').waitFor();
  await server.start();
  await server.api('POST /api/v1/hall/tables/{table_id}/start', { table_id: table(3) });
  await sees(tv.locator('footer'), 'Free tables: 59 of 61');
});
