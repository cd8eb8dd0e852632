import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { addTables, tablet, tap, tile } from './support/hall';
import { timedScene } from './support/house';
import { openTable, sit } from './support/room';
import {
  button,
  card,
  dialog,
  field,
  link,
  notes,
  rows,
  seat,
  sees,
  submit,
} from './support/screen';
import { callAt, type Server } from './support/server';
import { choose, named, printed } from './support/till';

const sugar = {
  name: 'Sugar',
  least: 1,
  most: 1,
  modifiers: [
    { name: 'None', price: 0 },
    { name: 'Honey', price: 50 },
  ],
};

async function addMenu(server: Server) {
  const add = async (name: string, category: string, price: number, more = {}) =>
    (await server.api('POST /api/v1/items', { name, category, price, ...more })).id;
  return {
    tea: await add('Tea', 'Drinks', 200, { groups: [sugar] }),
    beer: await add('Beer', 'Drinks', 400),
    nachos: await add('Nachos', 'Food', 900, { description: 'With <b>cheese</b>' }),
    chalk: await add('Chalk', 'Kit', 100, { staff_only: true }),
  };
}

async function amend(page: Page, name: string, way: string) {
  await button(page, `Change, void or comp ${name}`).click();
  await button(dialog(page), way).click();
}

const lines = (page: Page, order: number) => rows(page, `Order ${order}`);

timedScene('a manager writes the menu, and the till and the stock follow it', async (house) => {
  const { server } = house;
  await server.waitUntil('2026-03-06T18:30:00Z');
  await server.api('POST /api/v1/items', { name: 'Nachos', category: 'Food', price: 900 });
  const page = await house.visit('/settings/catalogue', { role: 'manager', ...tablet });

  await button(page, 'New item').click();
  await field(page, 'Name').fill('Tea');
  await field(page, 'Category').fill('Drinks');
  await field(page, 'Price').fill('2');
  await button(page, 'Add a group of modifiers').click();
  await field(page, 'Group').fill('Sugar');
  await field(page, 'Must choose').fill('1');
  await field(page, 'Modifier').fill('None');
  await button(page, 'Add a modifier').click();
  await field(page, 'Modifier').last().fill('none');
  await sees(notes(dialog(page)), '“none” is there twice.');
  await field(page, 'Modifier').last().fill('Honey');
  await field(page, 'Extra charge').last().fill('0,50');
  await button(page, 'Add a price band').click();
  await field(page, 'Price in these hours').fill('1');
  await choose(page, 'Fri');
  await field(page, 'From the hour').fill('18:00');
  await field(page, 'Until the hour').fill('19:00');
  await submit(page, 'Save');
  await sees(seat(page, 'Tea').locator('p'), '€2.00 · €1.00 (Fri · 18:00–19:00) · Sugar');

  await button(page, 'New item').click();
  await field(page, 'Name').fill('Feast');
  await field(page, 'Price').fill('15');
  await choose(page, 'Staff only: not on customers’ phones');
  await field(page, 'Add a part').selectOption('Nachos');
  await button(page, 'One more: Nachos').click();
  await field(page, 'Add a part').selectOption('Tea');
  await submit(page, 'Save');
  await sees(seat(page, 'Feast').locator('p'), '€15.00 · 2 × Nachos + Tea · Staff only');

  await page.goto('/settings/stock');
  await button(seat(page, 'Nachos'), 'Count').click();
  await field(page, 'Counted').fill('5');
  await field(page, 'Low at or under').fill('3');
  await submit(page, 'Save');

  const till = await house.visit('/invoices/new', { role: 'operator' });
  await button(till, 'Tea €1.00').click();
  assert.ok(await button(till, 'Add · €1.00').isDisabled());
  await choose(till, 'Honey +€0.50');
  await submit(till, 'Add · €1.50');
  await button(till, 'Feast €15.00').click();
  await button(till, 'Charge').click();
  await submit(till, 'Take €16.50');
  await sees(rows(till, 'Lines'), 'Tea (Honey) €1.50', 'Feast €15.00');

  await till.goto('/settings/stock');
  await sees(notes(till), 'Running low: Nachos');
  assert.equal(await button(till, 'Count').count(), 0);
  await button(till, 'Delivery').click();
  await field(till, 'How many').fill('10');
  await submit(till, 'Record');
  await button(till, 'Waste').click();
  await field(till, 'How many').fill('1');
  await submit(till, 'Record');
  await sees(notes(till));
  await button(seat(till, 'Nachos'), 'Movements').click();
  await sees(
    dialog(till).locator('.item-figures'),
    '−1 12 in stock',
    '+10 13 in stock',
    '−2 3 in stock',
    '+5 5 in stock',
  );

  await page.goto('/timeline');
  await page.getByText('The stock of Nachos went from 13 to 12 (waste)').waitFor();
});

timedScene('orders go on a tab, and are changed, voided, comped and refunded', async (house) => {
  const { server } = house;
  await addMenu(server);
  const table = await addTables(server, 1);
  const poker = await openTable(server, 7);
  await sit(server, poker, 3, 'Ana');
  await server.api('POST /api/v1/hall/tables/{table_id}/start', { table_id: table(1) });
  const page = await house.visit('/hall', { role: 'manager', ...tablet });

  await tap(page, 'P1');
  await link(dialog(page), 'Order').click();
  for (let beers = 0; beers < 3; beers++) await button(page, /^Beer/).click();
  await button(page, /^Tea/).click();
  await choose(page, 'None');
  await field(page, 'Note for the kitchen').fill('Very hot');
  await submit(page, 'Add · €2.00');
  await field(page, 'Search').fill('nách');
  await sees(page.locator('.till-keys > *'), 'Nachos €9.00');
  await button(page, /^Nachos/).click();
  await button(page, 'Send · €23.00').click();
  await sees(tile(page, 'P1').locator('small').last(), 'Tab · €23.00');
  await tap(page, 'P1');
  await link(page, 'Tab · €23.00').click();
  await link(page, 'Open the order for Beer').waitFor();
  assert.equal(await button(page, /^Remove/).count(), 0);
  await link(page, 'Open the order for Beer').click();

  await amend(page, 'Tea', 'Change');
  await choose(page, 'Honey +€0.50');
  await button(page, 'One more: Tea').click();
  await submit(page, 'Save');
  await amend(page, 'Beer', 'Void');
  await button(page, 'One fewer: Beer').click();
  await field(page, 'Reason').fill('Wrong table');
  await submit(page, 'Void');
  await amend(page, 'Nachos', 'Comp');
  await field(page, 'Reason').fill('Cold');
  await submit(page, 'Comp');
  await sees(
    lines(page, 1),
    '1 × Beer 2 voided',
    '2 × Tea Sugar: Honey Very hot',
    '1 × Nachos On the house',
  );

  await page.goto(`/floor/tables/${poker.id}`);
  await button(page, /Ana/).click();
  await link(dialog(page), 'Order').click();
  assert.ok(await field(page, '3 · Ana').isChecked());
  await button(page, /^Beer/).click();
  await button(page, 'Send · €4.00').click();
  await page.waitForURL('**/floor/tables/*');

  await page.goto(`/counter?table=${table(1)}`);
  await button(page, /^Chalk/).click();
  await link(page, 'Sold out').click();
  await button(seat(page, 'Nachos'), 'Mark sold out').click();
  await link(page, 'New order').click();
  assert.ok(await button(page, 'Nachos Sold out').isDisabled());
  await choose(page, 'Member');
  await page.getByRole('combobox').fill('an');
  await page.getByRole('option', { name: 'Ana' }).click();
  await button(page, 'Send · €1.00').click();
  await page.getByText('Order 3 is sent').waitFor();
  await button(page, /^Beer/).click();
  await button(page, 'Send and pay · €4.00').click();
  await submit(page, 'Take €4.00');

  await page.goto('/counter/orders');
  await link(card(page, 'Order 4'), 'Refund').click();
  await field(page, 'Reason').fill('Flat');
  await submit(page, 'Refund');
  await page.goto('/counter/orders');
  await sees(lines(page, 4), '1 × Beer Refunded €4.00');
  assert.equal(await button(card(page, 'Order 4'), /^Change/).count(), 0);
  await link(page, 'Open tabs').click();
  await sees(rows(page, 'Open tabs').locator('.amount'), '€5.00', '€9.00');
  await page.goto('/invoices');
  await sees(rows(page, 'Unpaid').locator('strong'), 'Beer', 'P1');

  await server.wait(60);
  await page.goto('/hall');
  await tap(page, 'P1');
  await button(page, 'Stop').click();
  await button(page, 'Pay').click();
  await submit(page, 'Take €21.00');
});

timedScene('a phone orders by its table’s sticker, once, until that is revoked', async (house) => {
  const { server } = house;
  const { nachos } = await addMenu(server);
  const table = await addTables(server, 2);
  const desk = await house.visit('/settings/stickers', { role: 'manager', ...tablet });
  await button(desk, 'Make the missing stickers').click();
  await button(desk, 'Print a sheet').click();
  assert.deepEqual(await printed(desk, 'Print A4'), ['P1', 'Scan to order', 'P2', 'Scan to order']);
  await button(dialog(desk), 'Close').click();
  await button(seat(desk, 'P1'), 'Show').click();
  const address = (await link(desk, 'Open its page').getAttribute('href')) ?? '';
  await desk.goto('/counter');

  const phone = await house.phone();
  await phone.goto(address);
  await sees(
    notes(phone),
    'This table is not in play. You can order once the staff have started it.',
  );
  await sees(
    phone.locator('.counter-dish'),
    'Beer €4.00',
    'Tea €2.00',
    'Nachos With <b>cheese</b> €9.00',
  );
  await button(phone, /^Tea/).click();
  await choose(phone, 'Honey +€0.50');
  await button(phone, 'One more: Tea').click();
  await submit(phone, 'Add · €5.00');
  await button(phone, /^Nachos/).click();
  await submit(phone, 'Add · €9.00');

  await server.api('POST /api/v1/hall/tables/{table_id}/start', { table_id: table(1) });
  await phone.reload();
  await button(phone, 'Review 3 items · €14.00').click();
  await phone.route(
    '**/orders',
    async (route) => {
      await server.api('POST /api/v1/stock/{item_id}/sold-out', {
        item_id: nachos,
        sold_out: true,
      });
      await route.continue();
    },
    { times: 1 },
  );
  await button(phone, 'Send the order · €14.00').click();
  await sees(phone.getByRole('alert'), 'Sorry, we do not have enough Nachos. Nothing was ordered.');
  await button(phone, 'Remove Nachos').click();

  // The order arrives, and its reply is lost.
  await phone.route(
    '**/orders',
    async (route) => {
      await route.fetch({ url: route.request().url().replace('poker.test', '127.0.0.1') });
      await route.abort();
    },
    { times: 1 },
  );
  await button(phone, 'Send the order · €5.00').click();
  await button(phone, 'Try again').waitFor();
  await phone.reload();
  assert.ok(await button(named(phone, 'Your basket'), 'One more: Tea').isDisabled());
  await submit(phone, 'Try again');
  await sees(rows(phone, 'Your orders'), 'We have order 1 2 × Tea €5.00');
  assert.equal((await server.api('GET /api/v1/orders', {})).orders.length, 1);

  await link(desk, '1 new phone order').click();
  await card(desk, 'Order 1').getByText('From a phone').waitFor();
  await sees(lines(desk, 1), '2 × Tea Sugar: Honey');

  const token = new URL(address).hash.slice(1);
  const [sticker_id = ''] = token.split('.');
  const route = 'POST /api/v1/stickers/{sticker_id}/orders';
  for (let tries = 0; tries < 20; tries++)
    await assert.rejects(
      callAt(server.port, token, route, { sticker_id, lines: [{ item_id: nachos }] }),
    );
  await button(phone, /^Beer/).click();
  await submit(phone, 'Add · €4.00');
  await button(phone, 'Review 1 item · €4.00').click();
  await button(phone, 'Send the order · €4.00').click();
  await sees(
    phone.getByRole('alert'),
    'This table has sent many orders in a short time. Wait a few minutes, or ask the staff.',
  );

  await desk.goto('/settings/stickers');
  await button(seat(desk, 'P1'), 'Revoke').click();
  await submit(desk, 'Revoke');
  await phone.reload();
  await sees(phone.getByRole('alert'), 'This sticker no longer takes orders.');
});
