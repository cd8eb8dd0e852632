import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { download } from './support/download';
import { timedScene } from './support/house';
import { tablet } from './support/room';
import { button, field, link, sees } from './support/screen';
import type { Server } from './support/server';

const lines = (page: Page) => page.locator('tbody tr');
const figures = (page: Page) => page.getByRole('definition');

/**
 * With 10% tax on top. On Thursday Ana pays 44 by card for a cue. On Friday an hour's play is paid
 * with 13.20 in cash, 11 of the cue is refunded, 5.50 stays unpaid, and Ana deposits 20.
 */
async function tradeTwoNights(server: Server) {
  await server.waitUntil('2026-03-05T20:00:00Z');
  await server.api('PUT /api/v1/settings', { tax_rate: 0.1, points_per_unit: 1 });
  const ana = await server.api('POST /api/v1/players', { name: 'Ana' });
  const sell = (description: string, unit_price: number, player_id?: string) =>
    server.api('POST /api/v1/invoices', { lines: [{ description, unit_price }], player_id });
  const pay = (invoice_id: string, method: 'cash' | 'card', amount: number) =>
    server.api('POST /api/v1/invoices/{invoice_id}/payments', {
      invoice_id,
      tenders: [{ method, amount }],
    });
  const cue = await sell('Cue', 4000, ana.id);
  await pay(cue.id, 'card', 4400);

  await server.waitUntil('2026-03-06T20:00:00Z');
  const tariff = await server.api('POST /api/v1/hall/tariffs', { name: 'Pool', hourly_rate: 1200 });
  const table = await server.api('POST /api/v1/hall/tables', { name: 'P1', tariff_id: tariff.id });
  const { session } = await server.api('POST /api/v1/hall/tables/{table_id}/start', {
    table_id: table.id,
  });
  assert.ok(session);
  await server.wait(60);
  await server.api('POST /api/v1/hall/sessions/{session_id}/stop', { session_id: session.id });
  const [played] = (await server.api('GET /api/v1/reports/outstanding', {})).rows;
  assert.ok(played);
  await pay(played.id, 'cash', 1320);
  await server.api('POST /api/v1/invoices/{invoice_id}/refunds', {
    invoice_id: cue.id,
    amount: 1100,
    reason: 'Chipped',
  });
  await sell('Chalk', 500);
  await server.api('POST /api/v1/wallets/{player_id}/deposits', {
    player_id: ana.id,
    amount: 2000,
    method: 'cash',
  });
  return cue;
}

timedScene('the till’s reports add up, open down to their events and download', async (house) => {
  const cue = await tradeTwoNights(house.server);
  const page = await house.visit('/reports?from=2026-03-05&to=2026-03-06', {
    role: 'auditor',
    ...tablet,
  });
  await sees(figures(page), '€42.00');
  await sees(lines(page), '5 Mar 2026 1 €40.00', '6 Mar 2026 2 €2.00');
  assert.deepEqual(await download(page), {
    name: 'revenue-by-day_2026-03-05_2026-03-06.csv',
    lines: [
      'label,amount,count,from,to,key',
      '"2026-03-05",40.00,1,2026-03-05,2026-03-05,',
      '"2026-03-06",2.00,2,2026-03-06,2026-03-06,',
    ],
  });

  await field(page, 'Tender').check();
  await sees(lines(page), 'Card 2 €33.00', 'Cash 1 €13.20');
  await link(page, '€33.00').click();
  await sees(page.locator('.source .amount'), '€44.00', '−€11.00');
  const refund = page.locator('.source').last();
  await refund.getByText(/refund/i).waitFor();
  assert.equal(await link(refund, /^OR26/).getAttribute('href'), `/invoices/${cue.id}`);
  const told = await refund.locator('p').first().innerText();
  await link(refund, 'Timeline').click();
  await sees(page.locator('.event summary > span').first(), told);
  await page.goBack();
  await link(page, 'Back').click();
  await sees(lines(page), 'Card 2 €33.00', 'Cash 1 €13.20');

  await link(page, 'Voids and refunds').click();
  await sees(figures(page), '€0.00', '€0.00', '€11.00', '€0.00', '€0.00');
  await link(page, 'Tax').click();
  await sees(lines(page).locator('td:not(.names)'), '10%', '€42.00', '€4.20');
  await link(page, 'Top spenders').click();
  await sees(lines(page).locator('.names'), 'Ana');
  assert.equal(await link(page, 'Ana').getAttribute('href'), `/players/${cue.player_id ?? ''}`);
  await link(page, 'Table history').click();
  await sees(figures(page), '1', '1 h 00', '€12.00');
  await field(page, 'Member').fill('Ana');
  await field(page, 'Member').press('Enter');
  await page.getByText('No session began on these days.').waitFor();
  await button(page, 'About Ana').click();
  await sees(figures(page), '1', '1 h 00', '€12.00');

  await link(page, 'Accounts').click();
  await sees(figures(page), '€76.20', '€76.20');
  await link(page, '€33.00').click();
  await button(page, 'Posted to Card takings').waitFor();
  await sees(page.locator('.event .amount'), 'Credit €11.00', 'Debit €44.00');
  await page.goBack();
  await link(page, 'Outstanding').click();
  await sees(figures(page), '€0.00', '€5.50');
  await link(page, 'Wallet liability').click();
  await sees(lines(page), 'Ana €20.00 €0.00 33 0 0');
  await link(page, 'Ana').click();
  await button(page, 'About Ana').waitFor();
  await link(page, 'Balances').click();
  await sees(page.getByRole('cell', { name: /^\d+ points$/ }), '33 points', '33 points');
  await link(lines(page).filter({ hasText: 'wallet:base' }), 'Ana').click();
  await button(page, 'Posted to Members’ deposits · Ana').waitFor();
  await sees(page.locator('.event .amount'), 'Credit €20.00');

  await house.server.api('POST /api/v1/venues', {
    name: 'Porto',
    code: 'OPO',
    zone: 'Europe/Lisbon',
  });
  const owner = await house.visit('/games', tablet);
  await button(owner, 'Settings').click();
  await Promise.all([owner.waitForEvent('load'), field(owner, 'Venue').selectOption('Porto')]);
  await owner.goto('/reports/venues');
  await link(lines(owner), '€42.00').click();
  await sees(owner.locator('.source .amount'), '€40.00', '€12.00', '−€10.00');
  await button(owner, 'Switch venue to open').first().click();
  await owner.waitForURL(`/invoices/${cue.id}`);
});
