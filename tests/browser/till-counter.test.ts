import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { timedScene } from './support/house';
import { tablet } from './support/room';
import { button, card, dialog, field, link, rows, sees, submit, toast } from './support/screen';
import { choose, entries, named, printed } from './support/till';

async function pickAna(page: Page) {
  await named(page, 'Member').getByRole('combobox').fill('an');
  await page.getByRole('option', { name: 'Ana' }).click();
}

async function explain(page: Page, action: string) {
  await field(page, 'Reason').fill('Complaint');
  await submit(page, action);
}

timedScene('a split is on the step, evenly or by item, and names who pays', async (house) => {
  const { server } = house;
  await server.api('PUT /api/v1/settings', { rounding_step: 5 });
  await server.api('POST /api/v1/players', { name: 'Ana' });
  const { id } = await server.api('POST /api/v1/invoices', {
    lines: [
      { description: 'Beer', unit_price: 333, quantity: 2 },
      { description: 'Chips', unit_price: 334 },
    ],
  });
  const page = await house.visit(`/invoices/${id}`, { role: 'operator' });

  await button(page, 'Split').click();
  await button(page, 'One more: Parts').click();
  await button(rows(page, 'Who pays').nth(1), 'Member').click();
  await pickAna(page);
  await sees(
    rows(page, 'Who pays'),
    'Part 1 €3.35 Member',
    'Part 2 €3.35 Ana',
    'Part 3 €3.30 Member',
  );
  await submit(page, 'Split in 3');
  await sees(
    rows(page, 'Parts'),
    'Part 1 €3.35 Pending',
    'Part 2 Ana €3.35 Pending',
    'Part 3 €3.30 Pending',
  );

  await button(page, 'Put back together').click();
  await button(page, 'Split').click();
  await choose(page, 'By item');
  await button(card(page, 'Part 1'), 'One more: Beer').click();
  await dialog(page).getByText('Unclaimed · Beer × 1 · Chips × 1').waitFor();
  await button(card(page, 'Part 2'), 'One more: Beer').click();
  await button(card(page, 'Part 2'), 'One more: Chips').click();
  await button(page, 'One more: Parts').click();
  await dialog(page).getByText('Every part needs at least one item.').waitFor();
  await button(page, 'One fewer: Parts').click();
  await submit(page, 'Split in 2');
  await sees(rows(page, 'Parts'), 'Part 1 €3.35 Pending', 'Part 2 €6.65 Pending');

  await link(page, /^Part 1/).click();
  await button(page, 'Pay').click();
  await submit(page, 'Take €3.35');
  await sees(page.locator('.page-head .badge'), 'Paid');
});

timedScene('a sale with a coupon is refunded by an amount, and then in full', async (house) => {
  const { server } = house;
  await server.api('PUT /api/v1/settings', { rounding_step: 5, round_cash_only: true });
  await server.api('POST /api/v1/items', { name: 'Beer', price: 400 });
  const discount = { rate: 0.1, amount: null };
  await server.api('POST /api/v1/campaigns', { name: 'Once', code: 'TEN', discount, max_uses: 1 });
  const page = await house.visit('/invoices/new', { role: 'manager', ...tablet });

  await button(page, 'Beer €4.00').click();
  await button(page, 'Discount Beer').click();
  await page.getByRole('textbox', { name: 'Percent' }).fill('50');
  await submit(page, 'Apply');
  await button(page, 'Something else').click();
  await field(page, 'Description').fill('Cue tip');
  await field(page, 'Price').fill('10');
  await field(page, /^Tax rate/).fill('23');
  await submit(page, 'Add');
  await button(page, 'Coupon').click();
  await field(page, 'Code').fill('tne');
  await button(page, 'Apply').click();
  await sees(dialog(page).getByRole('alert'), 'There is no such coupon.');
  await field(page, 'Code').fill('ten');
  await submit(page, 'Apply');
  await sees(card(page, 'Proforma').locator('.total'), 'Total €12.87');
  await button(page, 'Charge').click();
  await submit(page, 'Take €12.85');

  await button(page, 'Refund').click();
  await choose(page, 'An amount');
  await field(page, 'Amount').fill('3.33');
  await explain(page, 'Refund');
  await sees(toast(page).locator('span').last(), 'Refunded €3.35 (Cash €3.35)');
  await button(page, 'Refund').click();
  await explain(page, 'Refund');
  await sees(entries(card(page, 'Payments')), 'Cash €12.85', 'Refunded −€12.85', 'To pay €0.00');
  assert.equal((await server.api('GET /api/v1/campaigns', {})).campaigns[0]?.uses, 0);

  await button(page, /^Credit note .*1$/).click();
  const original = await printed(page, 'Print A4');
  assert.match(original.join(' | '), /Rounding \| €0\.02 \| Total \| €3\.35/);
  const reprint = await printed(page, 'Print A4');
  assert.deepEqual(reprint, [...original.slice(0, 2), 'COPY', ...original.slice(2)]);
});

timedScene('a member buys a tier with tokens and a card, and chalk with stamps', async (house) => {
  const { server } = house;
  await server.api('PUT /api/v1/settings', { token_value: 500 });
  await server.api('POST /api/v1/items', { name: 'Chalk', stamps_price: 3 });
  await server.api('POST /api/v1/tiers', { name: 'Gold', price: 6000, term_days: 30 });
  const { id: player_id } = await server.api('POST /api/v1/players', { name: 'Ana' });
  const gift = { player_id, count: 4, reason: 'Welcome' };
  await server.api('POST /api/v1/wallets/{player_id}/rewards', { ...gift, unit: 'tokens' });
  await server.api('POST /api/v1/wallets/{player_id}/stamps', { player_id, count: 4 });
  const page = await house.visit('/invoices/new', { role: 'operator', ...tablet });

  await button(page, 'Member').click();
  await pickAna(page);
  await button(page, 'Chalk Stamps: 3').click();
  await button(page, /^Gold/).click();
  await button(page, 'Charge').click();
  await choose(page, 'Tokens');
  await button(page, 'Take €20.00').waitFor();
  assert.equal(await field(page, 'Points').count(), 0);
  await field(page, 'Amount').fill('15');
  await button(page, 'Add another tender').click();
  await sees(entries(dialog(page)), 'Tokens €15.00', 'Left to pay €45.00');
  await choose(page, 'Card');
  await submit(page, 'Take €60.00');

  const { stamps, tokens } = await server.api('GET /api/v1/wallets/{player_id}', { player_id });
  const { tier } = await server.api('GET /api/v1/players/{player_id}', { player_id });
  assert.deepEqual({ stamps, tokens, tier }, { stamps: 1, tokens: 1, tier: 'Gold' });
});

timedScene('a debt has a line credited, is written off, and is paid after all', async (house) => {
  const { id } = await house.server.api('POST /api/v1/invoices', {
    lines: [
      { description: 'Lesson', unit_price: 3000 },
      { description: 'Beer', unit_price: 400 },
    ],
  });
  const page = await house.visit(`/invoices/${id}`, { role: 'manager' });
  const payments = entries(card(page, 'Payments'));

  await button(page, 'Discount Lesson').click();
  await choose(page, 'An amount');
  await field(page, 'Amount').fill('5');
  await submit(page, 'Apply');
  await button(page, 'Pay later').click();
  await submit(page, 'Pay later');
  await button(page, 'Credit').click();
  await button(page, 'One more: Beer').click();
  await explain(page, 'Credit');
  await sees(payments, 'No longer owed €4.00', 'To pay €25.00');

  await button(page, 'Write off').click();
  await explain(page, 'Write off');
  await button(page, 'Pay').click();
  await submit(page, 'Take €25.00');
  await sees(payments, 'Cash €25.00', 'No longer owed €4.00', 'To pay €0.00');
  await sees(page.locator('.page-head .badge'), 'Paid');
});
