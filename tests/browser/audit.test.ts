import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { scene, timedScene } from './support/house';
import { clock, facts, justNow, stage, told } from './support/replay';
import { playerNamed, tablet } from './support/room';
import { button, card, field, link, sees, submit } from './support/screen';
import type { Server } from './support/server';

async function sell(server: Server, description: string, amount: number, method: 'cash' | 'card') {
  const lines = [{ description, unit_price: amount }];
  const { id } = await server.api('POST /api/v1/invoices', { lines });
  await server.api('POST /api/v1/invoices/{invoice_id}/payments', {
    invoice_id: id,
    tenders: [{ method, amount }],
  });
  return id;
}

async function refundAll(page: Page, invoiceId: string, reason: string) {
  await page.goto(`/invoices/${invoiceId}`);
  await button(page, 'Refund').click();
  await field(page, 'Reason').fill(reason);
  await submit(page, /^Refund/);
}

timedScene(
  'a missing 50.00 is traced from the variance to a refund and a person',
  async (house) => {
    const { server } = house;
    await server.waitUntil('2030-07-01T12:00:00Z');
    const lunch = await server.api('POST /api/v1/shifts', { float: 5000 });
    const soup = await sell(server, 'Soup', 5000, 'cash');
    const route = 'POST /api/v1/invoices/{invoice_id}/refunds';
    await server.api(route, { invoice_id: soup, all: true, reason: 'An earlier shift’s' });
    const close = 'POST /api/v1/shifts/{shift_id}/close';
    await server.api(close, { shift_id: lunch.id, counted_cash: 5000 });

    // A card sale is refunded to the card, and the customer is handed the cash as well.
    await server.waitUntil('2030-07-01T19:00:00Z');
    const evening = await server.api('POST /api/v1/shifts', { float: 10_000 });
    const cue = await sell(server, 'Cue', 5000, 'card');
    const drinks = await sell(server, 'Drinks', 8000, 'cash');
    await server.wait(95);
    await refundAll(await house.visit('/shifts', { role: 'manager' }), cue, 'Bent');
    await server.wait(25);
    await server.api(route, { invoice_id: drinks, amount: 500, reason: 'Flat beer' });
    await server.api(close, { shift_id: evening.id, counted_cash: 12_500 });

    const page = await house.visit('/shifts', { role: 'auditor', ...tablet });
    await link(page, /−€50\.00/).click();
    await link(page, '€175.00').click();
    await sees(page.locator('.net .amount'), 'Debit €175.00');
    await sees(page.locator('.event .amount'), 'Credit €5.00', 'Debit €80.00', 'Debit €100.00');
    await page.goBack();
    await link(page, '−€50.00').click();
    await sees(told(page).first(), 'The shift on Till closed with €125.00 counted, €50.00 short');
    await page.goBack();

    const leads = card(page, 'What might explain the variance').locator('.event');
    await sees(leads.locator('.mark'), 'Refund', 'Refund');
    await sees(leads.first().locator('.lead'), 'Same amount as the variance');
    await sees(leads.last().locator('.lead'));
    assert.match(await told(page).first().innerText(), /^€50\.00 was refunded, .*: Bent$/);
    await told(page).first().click();
    await sees(
      facts(page),
      'manager1@example.com',
      '1 Jul 2030, 21:35',
      'Chrome on Linux · 127.0.0.1',
    );

    await link(page, 'Replay this moment').click();
    await sees(clock(page), '21:35');
    assert.match(await justNow(page).last().innerText(), /Bent$/);
    const creditNote = button(stage(page), /^Credit note/);
    await creditNote.waitFor();
    await button(page, 'Step back').click();
    await creditNote.waitFor({ state: 'detached' });
    await link(stage(page), 'Shifts').click();
    await link(stage(page), 'Go to the shift').click();
    await sees(stage(page).locator('.entries').last(), 'Cash expected €180.00');
    await page.keyboard.press('Home');
    await sees(stage(page).locator('.empty'), 'This did not exist at this moment.');
  },
);

timedScene('each total of the exceptions report opens to its events', async (house) => {
  const { server } = house;
  await server.waitUntil('2030-07-01T19:00:00Z');
  const manager = await house.visit('/shifts', { role: 'manager', ...tablet });
  await refundAll(manager, await sell(server, 'Cue', 5000, 'cash'), 'Bent');
  await refundAll(manager, await sell(server, 'Chalk', 200, 'cash'), 'Wet');
  await server.api('POST /api/v1/invoices/{invoice_id}/refunds', {
    invoice_id: await sell(server, 'Beer', 300, 'cash'),
    all: true,
    reason: 'Flat',
  });

  const page = await house.visit('/timeline', { role: 'auditor' });
  await link(page, 'Exceptions').click();
  await link(page, '3 · €55.00').waitFor();
  await link(page.getByRole('row', { name: 'manager1@example.com' }), '2 · €52.00').click();
  await sees(page.locator('.event .mark'), 'Refund', 'Refund');
  await button(page, 'By manager1@example.com').click();
  await sees(page.locator('.event .mark'), 'Refund', 'Refund', 'Refund');

  await page.goto('/timeline/exceptions?days=yesterday');
  await sees(page.locator('.empty'), 'Nothing out of the ordinary was recorded on these days.');
});

scene('the audit log is narrowed by person, kind, outcome and thing', async (house) => {
  const email = house.addUser('operator', 'correct horse battery');
  const phone = await house.phone();
  await phone.goto('/');
  await field(phone, 'Email').fill(email);
  await field(phone, 'Password').fill('not the password');
  await button(phone, 'Sign in').click();
  await phone.getByRole('alert').waitFor();
  await field(phone, 'Password').fill('correct horse battery');
  await button(phone, 'Sign in').click();
  await phone.waitForURL(/games$/);
  const player_id = await playerNamed(house.server, 'Ana');
  await house.server.api('GET /api/v1/exports/players/{player_id}', { player_id });

  const page = await house.visit('/timeline', { role: 'auditor' });
  const entries = page.locator('.log-entry p:first-child');
  await link(page, 'Audit log').click();
  await field(page, 'Person').selectOption({ label: email });
  await field(page, 'Kind').selectOption({ label: 'Sign-in' });
  await sees(entries, `Sign-in Done ${email}`, `Sign-in Refused ${email}`);
  await field(page, 'Outcome').selectOption({ label: 'Refused' });
  await page.reload();
  await sees(entries, `Sign-in Refused ${email}`);
  const refusal = await page.locator('.log-entry').innerText();
  assert.match(refusal, /Chrome on Linux · 127\.0\.0\.1/);
  assert.doesNotMatch(refusal, /not the password/);
  await field(page, 'Kind').selectOption({ label: 'Export' });
  await sees(page.locator('.empty'), 'No entries match.');

  await link(page, 'Audit log').click();
  await button(page, 'About Ana').click();
  await sees(entries.locator('strong'), 'Export');

  await phone.goto('/timeline/log');
  await sees(phone.locator('.empty'), 'There is no page at this address.');
});
