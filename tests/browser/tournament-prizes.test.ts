import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { scene } from './support/house';
import { tablet } from './support/room';
import { button, card, field, link, rows, sees, submit, toast } from './support/screen';
import { startTournament } from './support/tournament';

const payouts = [0.5, 0.3, 0.2];
const lines = (page: Page, name: string) => card(page, name).locator('tbody tr');
const figures = (page: Page) => page.locator('.figures > div');

scene('a prize is paid, and is owed back once its bust is undone', async (house) => {
  const { server } = house;
  const friday = await startTournament(server, 4, { payouts, guarantee: 30_000 });
  const page = await house.visit(`${friday.path}/prizes`, { ...tablet, role: 'operator' });
  await sees(lines(page, 'Prizes'), '1 €150.00', '2 €90.00', '3 €60.00');
  await page.getByText('1 more player busts before the money.').waitFor();

  await friday.bust('Ana');
  const { id: bust_id } = await friday.bust('Bo');
  await sees(rows(page, 'To settle'), 'Bo 3rd €60.00 Pay');
  await button(page, 'Pay').click();
  await field(page, 'Wallet').check();
  await submit(page, 'Pay €60.00');
  await sees(lines(page, 'Winners'), '3 Bo €60.00 €60.00');
  await sees(
    figures(page),
    'Prize pool €300.00',
    'Overlay €100.00',
    'Fees €20.00',
    'Paid out €60.00',
    'Left to pay €240.00',
  );

  await server.api('DELETE /api/v1/tournaments/{tournament_id}/busts/{bust_id}', {
    ...friday.key,
    bust_id,
  });
  await sees(rows(page, 'To settle'), 'Bo Still in €60.00 Owed back Collect');
  await button(page, 'Collect').click();
  await submit(page, 'Collect €60.00');
  await sees(rows(page, 'To settle'));
  assert.equal((await friday.view()).paid, 0);
});

scene('an operator compares deals, which only a manager can record', async (house) => {
  const friday = await startTournament(house.server, 3, { payouts, buy_in: 10_000 });
  const page = await house.visit(`${friday.path}/prizes/deal`, { ...tablet, role: 'operator' });
  await sees(lines(page, 'Shares'), 'Ana – – €100.00', 'Bo – – €100.00', 'Cy – – €100.00');
  assert.ok(await button(page, 'Record the deal').isDisabled());

  await field(page, 'Ana').fill('15000');
  await field(page, 'Bo').fill('9000');
  await field(page, 'Cy').fill('6000');
  await sees(
    lines(page, 'Shares'),
    'Ana €115.18 €120.00 €100.00',
    'Bo €98.25 €96.00 €100.00',
    'Cy €86.57 €84.00 €100.00',
  );
  await button(page, 'Record the deal').click();
  await page.getByRole('dialog').waitFor();
  assert.equal((await friday.view()).deal, null);
});

scene('a deal is recorded as it was shown, undone, and made again by hand', async (house) => {
  const friday = await startTournament(house.server, 2, { payouts: [0.7, 0.3] });
  const page = await house.visit(`${friday.path}/prizes`, tablet);
  await link(page, 'Make a deal').click();
  await field(page, 'Ana').fill('5000');
  await field(page, 'Bo').fill('15000');
  await sees(lines(page, 'Shares'), 'Ana €40.00 €40.00 €50.00', 'Bo €60.00 €60.00 €50.00');
  await field(page, 'Bo').press('Enter');
  assert.equal((await friday.view()).deal, null);
  await button(page, 'Record the deal').click();
  await sees(rows(page, 'To settle'), 'Bo 1st €60.00 Pay', 'Ana 2nd €40.00 Pay');
  await button(toast(page), 'Undo').click();

  await link(page, 'Make a deal').click();
  await field(page, 'Left to play for').fill('10');
  await field(page, 'Custom').check();
  await field(card(page, 'Shares'), 'Ana').fill('42,50');
  await field(card(page, 'Shares'), 'Bo').fill('50');
  await sees(card(page, 'Shares').getByRole('note'), 'That is €2.50 too much.');
  assert.ok(await button(page, 'Record the deal').isDisabled());
  await field(card(page, 'Shares'), 'Bo').fill('47.50');
  await button(page, 'Record the deal').click();
  await sees(
    card(page, 'Deal').locator('p'),
    'Custom · 2 players share €90.00 · €10.00 more for the winner',
  );

  await friday.bust('Bo');
  await sees(rows(page, 'To settle'), 'Ana 1st €52.50 Pay', 'Bo 2nd €47.50 Pay');
  await button(page, 'Undo the deal').click();
  await sees(rows(page, 'To settle'), 'Ana 1st €70.00 Pay', 'Bo 2nd €30.00 Pay');
});

scene('an even deal warns that those without a stack will tie', async (house) => {
  const friday = await startTournament(house.server, 3, { payouts });
  const page = await house.visit(`${friday.path}/prizes/deal`, tablet);
  await field(page, 'Even').check();
  await field(page, 'Cy').fill('20000');
  await sees(
    card(page, 'Terms').getByRole('note'),
    'Players who are not counted share a place, behind those who are.',
  );
  await button(page, 'Record the deal').click();
  await sees(
    lines(page, 'Winners'),
    '1 Cy €50.00 €0.00',
    '=2 Ana €50.00 €0.00',
    '=2 Bo €50.00 €0.00',
  );
});
