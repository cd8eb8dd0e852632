import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { addTables, holdClock, tablet, tap, tile } from './support/hall';
import { timedScene } from './support/house';
import { phoneOf } from './support/lobby';
import { playerNamed } from './support/room';
import { button, dialog, field, link, notes, rows, sees, submit, toast } from './support/screen';

const day = 'The day’s bookings';
const options = (page: Page, label: string) => field(page, label).locator('option');

async function swipe(kiosk: Page, card: string) {
  await kiosk.keyboard.type(card);
  await kiosk.keyboard.press('Enter');
}

timedScene('the desk books guests on the night that the clocks go back', async (house) => {
  const { server } = house;
  await server.waitUntil('2026-10-24T18:00:00Z');
  await addTables(server, 2);
  const page = await house.visit('/bookings', tablet);
  const wait = await holdClock(house, page);

  await button(page, 'New booking').click();
  await field(page, 'Name').fill('Rui <b>Costa');
  await field(page, 'Phone').fill('912 345 678');
  await field(page, 'Start').selectOption('19:15');
  await submit(page, 'Book');
  await button(page, 'New booking').click();
  await field(page, 'Name').fill('Bo');
  await sees(options(page, 'Table'), 'P1 (booked)', 'P2');
  await field(page, 'Table').selectOption({ index: 0 });
  await button(dialog(page), 'Book').click();
  await sees(dialog(page).getByRole('alert'), 'The table is booked for some of that time.');
  await sees(options(page, 'Start').filter({ hasText: /^01:30/ }), '01:30 WEST', '01:30 WET');
  await field(page, 'Start').selectOption('01:30 WET');
  await submit(page, 'Book');
  await sees(rows(page, day), 'Rui <b>Costa 19:15–20:15 · P1 Booked', 'Bo 01:30–02:30 · P1 Booked');

  await rows(page, day).last().click();
  await button(page, 'Change booking').click();
  await field(page, 'Start').selectOption('19:30');
  await field(page, 'Table').selectOption('P2');
  await submit(page, 'Save');
  await rows(page, day).last().click();
  await submit(page, 'Cancel booking');
  await button(toast(page), 'Undo').click();
  await sees(rows(page, day).last(), 'Bo 19:30–20:30 · P2 Booked');

  await link(page, 'Hall').click();
  await sees(tile(page, 'P1'), 'P1 Free Booked 19:15 €12/h');
  await tap(page, 'P1');
  await submit(page, 'Check in');
  await tile(page, 'P1').getByText('Rui <b>Costa').waitFor();
  await wait(60);
  await tap(page, 'P1');
  await submit(page, 'Stop');
  await page.goto('/bookings');
  await sees(rows(page, day).locator('.badge'), 'Completed', 'No-show');

  await button(page, 'Find a booking').click();
  await field(page, 'A guest’s phone').fill('+351912345678');
  await button(dialog(page), /^Rui/).click();
  await button(page, 'Erase guest').click();
  await button(page, 'Erase for good').click();
  await sees(rows(page, day).locator('strong'), 'Erased guest', 'Bo');
});

timedScene('a member books on their phone, and checks in at a kiosk', async (house) => {
  const { server } = house;
  await server.waitUntil('2026-07-01T18:00:00Z');
  const table = await addTables(server, 2);
  const theirs = { starts_at: '2026-07-01T18:00:00Z', minutes: 120, name: 'Rui Costa' };
  await server.api('POST /api/v1/bookings', { ...theirs, table_id: table(1) });
  const player_id = await playerNamed(server, 'Ana Lopes');
  await server.api('POST /api/v1/players/{player_id}/cards', { player_id, number: '04A1B2' });

  const desk = await house.visit('/settings/bookings', tablet);
  await field(desk, 'Members may book tables themselves').check();
  await button(desk, 'Save').click();
  await sees(toast(desk), 'The rules for bookings are saved');
  await desk.goto('/settings/kiosks');
  await button(desk, 'New kiosk').click();
  await field(desk, 'Name').fill('Door');
  const issued = desk.waitForResponse((reply) => reply.request().method() === 'POST');
  await button(dialog(desk), /link/).click();
  const { data } = (await (await issued).json()) as { data: { path: string } };

  const phone = await phoneOf(house, 'Ana Lopes');
  await link(phone, 'Bookings').click();
  await button(phone, 'Book a table').click();
  await field(phone, 'Start').selectOption('19:15');
  await sees(options(phone, 'Table'), 'P2');
  await submit(phone, 'Book');
  await sees(rows(phone, 'Coming up'), '1 Jul 2026, 19:15–20:15 P2 · Kept until 19:45');

  const kiosk = await house.phone(tablet);
  await kiosk.goto(data.path);
  const face = kiosk.locator('.kiosk-face');
  await sees(face, 'No table is free If you have a booking, tap your card.');
  await swipe(kiosk, '999999');
  await sees(face, 'That card is not known here The desk can help.');
  await swipe(kiosk, '04a1b2');
  await sees(face, 'Hello, Ana L. You are checked in at table P2, and its clock is running.');
  const { session } = await server.api('GET /api/v1/hall/tables/{table_id}', {
    table_id: table(2),
  });
  assert.equal(session?.player_id, player_id);

  await submit(desk, 'Close');
  await button(desk, 'Revoke').click();
  await sees(
    kiosk.getByRole('alert'),
    'This kiosk’s link does not work. A manager can make a new one in Settings.',
  );
});

timedScene('cues are rented against deposits, returned and forfeited', async (house) => {
  const { server } = house;
  await server.waitUntil('2026-07-01T18:00:00Z');
  const shift = await server.api('POST /api/v1/shifts', { float: 10_000 });
  const page = await house.visit('/settings/rentals', tablet);
  await button(page, 'New thing to rent').click();
  await field(page, 'Name').fill('Cue');
  await field(page, 'Fee').fill('3');
  await field(page, 'Deposit').fill('20');
  await field(page, 'How many you have').fill('3');
  await submit(page, 'Save');

  for (const quantity of [1, 2]) {
    await page.goto('/rentals');
    await button(page, 'Rent out').click();
    await field(page, 'How many').fill(String(quantity));
    await submit(page, `Take €${quantity * 20}.00 and rent out`);
    await page.waitForURL(/\/invoices\//);
  }
  await page.goto('/rentals');
  await button(rows(page, 'Out now').first(), 'Take back').click();
  await sees(notes(dialog(page)), 'Give back €20.00 (Cash).', 'The fee has not been paid.');
  await submit(page, 'Take back');
  await button(page, 'Forfeit').click();
  await field(page, 'Amount to keep').fill('25');
  await field(page, 'How many are lost or broken').fill('1');
  await field(page, 'Reason').fill('One snapped');
  await sees(notes(dialog(page)), 'Give back €15.00 (Cash).');
  await submit(page, 'Forfeit');

  await sees(rows(page, 'To rent'), 'Cue 2 of 2 left · Fee €3.00 · Deposit €20.00 Rent out');
  await sees(rows(page, 'Ended').locator('.badge'), 'Forfeited', 'Returned');
  const takings = await server.api('GET /api/v1/shifts/{shift_id}/takings', { shift_id: shift.id });
  assert.equal(takings.expected_cash, 12_500);
});
