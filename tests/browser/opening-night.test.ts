import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { barriers } from './support/axe';
import { tablet, tap, tile } from './support/hall';
import type { House } from './support/house';
import { justNow, scrubber, stage } from './support/replay';
import { button, card, dialog, field, link, rows, seat, sees, submit } from './support/screen';
import { firstRun, setUpCueHall } from './support/setup';
import { choose, named } from './support/till';

const oldTill = {
  Members: 'Name;Phone;Balance\nAna Silva;912345678;25,50\n陈伟;;4\n',
  Menu: 'Item,Category,Price,Stock\nBeer,Bar,4,24\nNachos,Food,9,\n',
  Sales: 'Receipt,Date,Item,Qty,Price\n7,21/02/2018 20:00,Beer,3,4\n',
};

const isAccessible = async (page: Page) => assert.deepEqual(await barriers(page), []);

async function moveIn(page: Page) {
  await link(page, /^Bring your data/).click();
  for (const [kind, text] of Object.entries(oldTill)) {
    await page.getByRole('radio', { name: kind }).check();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'export.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
    await button(page, 'Import').click();
    await card(page, 'Imported').waitFor();
  }
}

/** Returns the address on the sticker of `Pool 1`. */
async function getReady(page: Page): Promise<string> {
  await page.goto('/shifts');
  await button(seat(page, 'Till'), 'Open a shift').click();
  await field(page, 'Float').fill('100');
  await submit(page, 'Open a shift');

  await page.goto('/settings/stickers');
  await button(page, 'Make the missing stickers').click();
  await button(seat(page, 'Pool 1'), 'Show').click();
  return (await link(page, 'Open its page').getAttribute('href')) ?? '';
}

async function bookAndCheckIn(page: Page) {
  await page.goto('/bookings');
  await button(page, 'New booking').click();
  await field(page, 'Name').fill('Rui Costa');
  await field(page, 'Table').selectOption('Pool 1');
  await isAccessible(page);
  await submit(page, 'Book');
  await page.goto('/hall');
  await tap(page, 'Pool 1');
  await submit(page, 'Check in');
}

async function orderByPhone(house: House, address: string) {
  const phone = await house.phone();
  await phone.goto(address);
  await button(phone, /^Beer/).click();
  await button(phone, 'One more: Beer').click();
  await submit(phone, 'Add · €8.00');
  await button(phone, /^Nachos/).click();
  await submit(phone, 'Add · €9.00');
  await isAccessible(phone);
  await button(phone, 'Review 3 items · €17.00').click();
  await submit(phone, 'Send the order · €17.00');
}

/** The beer is paid in cash, and the rest by card. Then a beer goes back. */
async function splitAndRefund(page: Page) {
  await tap(page, 'Pool 1');
  await link(page, 'Tab · €17.00').waitFor();
  await isAccessible(page);
  await submit(page, 'Stop');
  await button(page, 'Split').click();
  await choose(page, 'By item');
  for (const more of await button(card(page, 'Part 2'), /^One more: (?!Beer)/).all())
    await more.click();
  await button(card(page, 'Part 1'), 'One more: Beer').click({ clickCount: 2 });
  await submit(page, 'Split in 2');

  await link(page, /^Part 2/).click();
  await button(page, 'Pay').click();
  await choose(page, 'Card');
  await submit(page, /^Take €9\./);
  await link(page, 'Back').click();
  await link(page, /^Part 1/).click();
  await button(page, 'Pay').click();
  await submit(page, 'Take €8.00');

  await button(page, 'Refund').click();
  await choose(page, 'Some lines');
  await button(named(page, 'Refund'), 'One more: Beer').click();
  await field(page, 'Reason').fill('Flat');
  await submit(page, 'Refund');
  await isAccessible(page);
}

async function closeTheShift(page: Page) {
  await page.goto('/shifts');
  await link(page, 'Go to the shift').click();
  await button(page, 'Close the shift').click();
  await field(page, 'Cash counted').fill('103');
  await submit(page, 'Close the shift');
  await sees(page.locator('.figures dd'), '€104.00', '€103.00', '−€1.00');
  await button(page, /^Drawer variance/).click();
  await link(dialog(page), /^Till was off by −€1\.00/).waitFor();
}

async function replayTheNight(house: House) {
  const page = await house.visit('/replay', { role: 'auditor', ...tablet });
  const tab = (name: string) => link(stage(page).locator('.tabs').first(), name).click();
  await tab('Hall');
  await scrubber(page).press('End');
  await tile(page, 'Pool 1').getByText('Paid').waitFor();
  await tab('Bookings');
  await rows(page, 'The day’s bookings').getByText('Completed').waitFor();

  const { events } = await house.server.api('GET /api/v1/events', { kind: 'counter.order_placed' });
  await page.goto(page.url().replace(/\/\d+\/bookings$/, `/${events[0]?.position}/bookings`));
  await justNow(page).getByText('Order 1 was placed from a phone, for €17.00').waitFor();
  await rows(page, 'The day’s bookings').getByText('Checked in').waitFor();
  await tab('Hall');
  await tap(page, 'Pool 1');
  await link(page, 'Tab · €17.00').waitFor();
}

firstRun('a hall is set up, trades a night, and is audited', async (house) => {
  const page = await house.phone(tablet);
  await setUpCueHall(house, page, () => isAccessible(page));
  await moveIn(page);
  const sticker = await getReady(page);
  await bookAndCheckIn(page);
  await orderByPhone(house, sticker);
  await splitAndRefund(page);
  await closeTheShift(page);
  await replayTheNight(house);

  const { server } = house;
  const { items } = await server.api('GET /api/v1/stock', {});
  assert.equal(items.find(({ name }) => name === 'Beer')?.quantity, 22);
  server.run(['verify']);
  server.run(['reconcile']);
});
