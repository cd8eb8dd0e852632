import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { scene } from './support/house';
import { button, card, field, link, notes, sees } from './support/screen';

const choose = (page: Page, text: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'export.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

const kind = (page: Page, name: string) => page.getByRole('radio', { name }).check();
const previewed = (page: Page) => card(page, 'Preview').locator('tbody .names');

async function confirm(page: Page) {
  await button(page, 'Import').click();
  await card(page, 'Imported').waitFor();
}

scene('an owner brings members, a menu and sales from the old till', async (house) => {
  const page = await house.visit('/settings/move-in');
  const credit = async () => (await house.server.api('GET /api/v1/reports/wallets', {})).base;

  await choose(page, 'Who;Mobile;Balance\nAna Silva;912345678;25,50\nBo Tan;;4\n');
  await sees(notes(page), 'Choose the column that holds: Name.');
  await field(page, 'Name').selectOption('Who');
  await sees(previewed(page), 'Ana Silva 912345678', 'Bo Tan');
  assert.equal(await credit(), 0);
  await confirm(page);
  assert.equal(await credit(), 2950);

  await choose(page, 'name,phone,credit\nAna Silva,912345678,30\n');
  await field(page, 'Follow the file, and post the difference').check();
  await confirm(page);
  assert.equal(await credit(), 3400);

  await kind(page, 'Menu');
  await choose(page, 'Item,Price\nTea,two\n');
  await page.getByRole('alert').getByText('Line 2, column “Price”: not a number').waitFor();
  await choose(page, 'Item,Price\nTea,2\n');
  await confirm(page);

  await kind(page, 'Sales');
  const sales = 'Receipt,Date,Item,Qty,Price\n7,01/02/2018 20:00,Tea,3,2\n';
  await choose(page, sales);
  await field(page, '1 February').check();
  await confirm(page);
  await link(page, 'See the revenue').click();
  await link(page, '€6.00').first().click();
  await page.getByText('The old till sold €6.00 on its invoice 7').waitFor();
});
