import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { timedScene } from './support/house';
import { tablet } from './support/room';
import {
  button,
  card,
  dialog,
  field,
  link,
  rows,
  seat,
  sees,
  submit,
  toast,
} from './support/screen';

async function save(page: Page, opener: string, fields: Record<string, string>) {
  await button(page, opener).click();
  for (const [label, text] of Object.entries(fields)) await field(dialog(page), label).fill(text);
  await submit(page, 'Save');
}

timedScene('an item loses its own price and tax, and a campaign its last day', async (house) => {
  const { server } = house;
  const taxed = { tax_rate: 0.23, tax_inclusive: true };
  await server.api('POST /api/v1/items', { name: 'Cue', price: 900, points_price: 50, ...taxed });
  const discount = { rate: 0.1, amount: null };
  await server.api('POST /api/v1/campaigns', { name: 'Spring', discount, ends_on: '2030-05-01' });
  const page = await house.visit('/settings/billing', { role: 'manager' });

  await link(page, 'Catalogue').click();
  await button(page, 'Edit').click();
  await field(page, 'Price').fill('');
  await field(page, /^Its own tax rate/).fill('');
  await field(page, 'As the venue').check();
  await submit(page, 'Save');
  const [item] = (await server.api('GET /api/v1/items', {})).items;
  assert.deepEqual([item?.price, item?.tax_rate, item?.tax_inclusive], [null, null, null]);

  await link(page, 'Offers').click();
  await link(page, 'Campaigns').click();
  await button(page, 'Edit').click();
  await field(page, 'Last day').fill('');
  await submit(page, 'Save');
  assert.equal((await server.api('GET /api/v1/campaigns', {})).campaigns[0]?.ends_on, null);
});

timedScene('what a manager sets up changes the next bill', async (house) => {
  const { server } = house;
  await server.waitUntil('2026-03-06T20:00:00Z');
  const page = await house.visit('/settings/billing', { role: 'manager', ...tablet });
  await save(page, 'Service charge: 0%', { Percent: '10' });
  await save(page, 'Tax rate: 0%', { Percent: '6,5' });
  await save(page, 'Round totals to: €0.01', { Amount: '0.05' });
  await save(page, 'Points earned: 0', { 'Points earned': '1.5' });
  await save(page, 'Footer: Not set', { Footer: '<b>Thanks</b>' });
  await button(page, 'Footer: <b>Thanks</b>').waitFor();
  await button(page, 'Tax rate: 6.5%').click();
  await field(page, 'Percent').fill('101');
  assert.ok(await button(dialog(page), 'Save').isDisabled());
  await button(dialog(page), 'Close').click();

  await link(page, 'Catalogue').click();
  await save(page, 'New item', {
    Name: 'Nachos',
    Category: 'Food',
    Price: '9',
    'Price in stamps': '8',
  });
  await sees(rows(page, 'Food').locator('p'), '€9.00 · 8 stamps');
  await save(page, 'Edit', { Price: '12,50', 'Price in stamps': '' });
  await sees(rows(page, 'Food').locator('p'), '€12.50');

  await link(page, 'Offers').click();
  await save(page, 'New tier', { Name: 'Gold', Percent: '5', 'Price, if it is sold': '60' });
  await button(page, 'Add a rule').click();
  await field(page, 'Percent').fill('20');
  await field(page, 'Category').selectOption('Food');
  await field(page, 'Least spend').fill('30');
  await field(page, 'Fri').check();
  await field(page, 'From the hour').fill('18:00');
  await field(page, 'Until the hour').fill('02:00');
  await submit(page, 'Save');
  const gold = ['5% off · €60.00 for 365 days', 'Food · Invoices from €30 · Fri · 18:00–02:00'];
  await sees(card(page, 'Gold').locator('p'), ...gold);
  await button(page, 'Remove the rule').click();
  await sees(card(page, 'Gold').locator('p'), ...gold.slice(0, 1));
  await button(toast(page), 'Undo').click();
  await sees(card(page, 'Gold').locator('p'), ...gold);

  await link(page, 'Top-up offers').click();
  await save(page, 'New offer', {
    Name: 'Big',
    'Least deposit': '100',
    Percent: '15',
    Tokens: '2',
  });
  await sees(seat(page, 'Big').locator('p'), '15% bonus on €100 or more · 2 tokens');

  await link(page, 'Campaigns').click();
  await button(page, 'New campaign').click();
  await field(page, 'Name').fill('Opening');
  await field(page, 'Code (automatic, if none)').fill('hello');
  await field(page, 'An amount').check();
  await field(page, 'Amount').fill('10');
  await field(page, 'Most uses').fill('50');
  await page.getByText('When, on what and for whom').click();
  await field(page, 'Tier').selectOption('Gold');
  await submit(page, 'Save');
  await sees(seat(page, 'Opening').locator('p'), 'HELLO · €10 off · Gold · At most 50 in all');

  const [tier] = (await server.api('GET /api/v1/tiers', {})).tiers;
  const [item] = (await server.api('GET /api/v1/items', {})).items;
  const ana = await server.api('POST /api/v1/players', { name: 'Ana', tier_id: tier?.id });
  const bill = { lines: [{ item_id: item?.id, quantity: 4 }], player_id: ana.id, coupon: 'Hello' };
  const invoice = await server.api('POST /api/v1/invoices', bill);
  // 50 less 10 is 40, less 20% is 32, with service 35.20, with tax 37.49, and rounded 37.50.
  assert.equal(invoice.outstanding_amount, 3750);

  await page.reload();
  await button(page, '1 use').click();
  await sees(dialog(page).locator('.amount'), '€10.00');
  assert.equal(await link(page, 'Invoice').getAttribute('href'), `/invoices/${invoice.id}`);
  await button(dialog(page), 'Close').click();
  await button(page, 'Stop').click();
  await sees(page.locator('main .badge'), 'Stopped');
  await assert.rejects(server.api('POST /api/v1/invoices', bill), /coupon/);

  const operator = await house.visit('/settings/billing', { role: 'operator' });
  await sees(card(operator, 'Rounding').locator('strong'), '€0.05', 'Off', 'Off');
  await link(operator, 'Offers').click();
  await sees(card(operator, 'Gold').locator('p'), ...gold);
  await sees(operator.locator('main').getByRole('button'));
});
