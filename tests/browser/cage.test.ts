import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { said } from './support/floor';
import { scene, timedScene } from './support/house';
import { fill, openTable, playerNamed, tablet } from './support/room';
import { button, card, dialog, field, link, rows, sees, submit } from './support/screen';
import type { Server } from './support/server';

/** Cash and chips, which operators are not shown, then chips outstanding and the jackpot. */
const holdings = (page: Page) => page.locator('.figures dd');

const takeFloat = (server: Server) =>
  server.api('POST /api/v1/cash/cage/float', {
    direction: 'from_safe',
    cash: 100_000,
    chips: 500_000,
  });

/** Table 4 has played two pots of 100, each raked 5 with 1 for the jackpot. */
async function playTwoHands(server: Server) {
  const rake = await server.api('POST /api/v1/cash/rake-structures', {
    name: 'Five',
    type: 'percentage',
    percentage: 0.05,
    jackpot_drop: 100,
  });
  const table = await openTable(server, 4, { rake_id: rake.id });
  await fill(server, table, 'Ana', 'Bo');
  for (const pot of [10_000, 10_000])
    await server.api('POST /api/v1/cash/tables/{table_id}/hands', { table_id: table.id, pot });
}

scene(
  'chips are sold to a player, redeemed for a walk-in, and the last is undone',
  async (house) => {
    await takeFloat(house.server);
    await playerNamed(house.server, 'Ana');
    const page = await house.visit('/cage', { role: 'operator' });
    const watcher = await house.visit('/cage', { role: 'auditor' });

    await button(page, 'Sell chips').click();
    await field(page, 'Amount').fill('250,50');
    await page.getByRole('combobox').fill('an');
    await page.getByRole('option', { name: 'Ana', exact: true }).click();
    await submit(page, 'Sell €250.50 to Ana');
    await sees(holdings(page), '€250.50', '€0.00');
    await sees(holdings(watcher), '€1,250.50', '€4,749.50', '€250.50', '€0.00');

    await button(page, 'Redeem chips').click();
    await field(page, 'Amount').fill('50');
    await submit(page, 'Pay €50.00 to a walk-in');
    await sees(said(page), 'Redeemed €50.00 in chips for a walk-in');
    await sees(holdings(watcher), '€1,200.50', '€4,799.50', '€200.50', '€0.00');

    await button(page, 'Undo').click();
    await sees(holdings(watcher), '€1,250.50', '€4,749.50', '€250.50', '€0.00');
    await sees(rows(watcher, 'Slips').locator('.badge'), 'Voided');
    await sees(watcher.locator('.counter button'));
    await sees(
      page.locator('.counter button'),
      'Sell chips',
      'Redeem chips',
      'Fill a table',
      'Credit a table',
      'Count a drop box',
    );
  },
);

scene('a table is filled and credited, and a slip is voided', async (house) => {
  await takeFloat(house.server);
  await openTable(house.server, 4);
  const page = await house.visit('/cage', { role: 'operator', ...tablet });
  const trays = card(page, 'At the tables').locator('tbody tr');

  for (const [action, amount] of [
    ['Fill a table', '800'],
    ['Credit a table', '300'],
  ] as const) {
    await button(page, action).click();
    await field(page, 'Amount').fill(amount);
    await field(page, 'Table').selectOption('Table 4 · NLH 1/2');
    await submit(page, 'Record');
  }
  await sees(trays, '4 €500.00 €0.00');

  await button(page, /^Credit · Table 4/).click();
  await sees(dialog(page).getByRole('definition'), '€0.00', '+€300.00');
  await submit(page, 'Void this slip');
  await sees(trays, '4 €800.00 €0.00');

  await button(page, /^From the safe/).click();
  await sees(dialog(page).getByRole('definition'), '+€1,000.00', '+€5,000.00');
  await button(page, 'Void this slip').click();
  await page.getByRole('dialog', { name: /approv/i }).waitFor();
});

scene('a manager uses the safe, and cannot pay more than the jackpot holds', async (house) => {
  await playTwoHands(house.server);
  const page = await house.visit('/cage', { role: 'manager' });

  await button(page, 'Safe').click();
  await field(page, 'Chips').fill('1000');
  await submit(page, 'Record');
  await button(page, 'Safe').click();
  await field(page, 'To the safe').check();
  await field(page, 'Cash').fill('50');
  await submit(page, 'Record');
  await sees(holdings(page), '€150.00', '€800.00', '€188.00', '€2.00');

  await button(page, 'Pay a jackpot').click();
  await field(page, 'Amount').fill('2.01');
  await field(page, 'Player').fill('bo');
  await page.getByRole('option', { name: 'Bo', exact: true }).click();
  await button(page, 'Record').click();
  await sees(
    page.getByRole('alert'),
    'The jackpot does not hold that much. Amount: at most €2.00.',
  );
  await button(dialog(page), '€2').click();
  await submit(page, 'Record');
  await sees(holdings(page), '€148.00', '€800.00', '€188.00', '€0.00');
});

timedScene('a drop box adds only what its hands had not said, and can be undone', async (house) => {
  await house.server.waitUntil('2026-07-03T20:00:00Z');
  await playTwoHands(house.server);
  await house.server.wait(60);
  const page = await house.visit('/cage', { role: 'manager' });
  const rake = async () => (await house.server.api('GET /api/v1/cash/rake/report', {})).total_rake;

  await button(page, 'Count a drop box').click();
  await field(page, 'Table').selectOption('Table 4 · NLH 1/2');
  await field(page, 'Rake in the box').fill('34');
  await button(page, 'Record').click();
  await sees(
    dialog(page).locator('tbody tr'),
    'In the box €34.00 €2.00',
    'Already entered €10.00 €2.00',
    'Added by this count +€24.00 €0.00',
  );
  assert.equal(await rake(), 3400);

  await submit(page, 'Undo');
  await sees(said(page), 'Undone');
  assert.equal(await rake(), 1000);
});

timedScene(
  'a drop box’s period is on the venue’s clock, and is never counted twice',
  async (house) => {
    await house.server.waitUntil('2026-07-03T22:00:00Z');
    const table = await openTable(house.server, 4);
    const page = await house.visit('/cage', { role: 'operator' });

    async function count(start: string, end: string) {
      await button(page, 'Count a drop box').click();
      await field(page, 'Table').selectOption('Table 4 · NLH 1/2');
      await field(page, 'Rake in the box').fill('90');
      await field(page, 'Set the period myself').check();
      await field(page, 'Start of the period').fill(start);
      await field(page, 'End of the period').fill(end);
      await button(page, 'Record').click();
    }

    await count('2026-07-03T20:00', '2026-07-03T22:00');
    await sees(dialog(page).locator('.form-buttons button'), 'Undo', 'Done');
    await submit(page, 'Done');
    const { takes } = await house.server.api('GET /api/v1/cash/tables/{table_id}/rake', {
      table_id: table.id,
    });
    assert.deepEqual(
      takes.map(({ at }) => Date.parse(at)),
      [Date.parse('2026-07-03T21:00:00Z')],
    );

    await count('2026-07-03T21:30', '2026-07-03T22:30');
    await sees(page.getByRole('alert'), 'Part of this period has already been counted.');
  },
);

scene('the count is blind, and its variance is shown after', async (house) => {
  await takeFloat(house.server);
  const page = await house.visit('/cage', { role: 'operator' });
  await sees(page.locator('.figures dt'), 'Chips outstanding', 'Jackpot owed');
  await link(page, 'Count the cage').click();
  await field(page, 'Cash counted').fill('980');
  await field(page, 'Chips counted').fill('5000');
  assert.doesNotMatch(await page.locator('main').innerText(), /\d/);

  await button(page, 'Record the count').click();
  await sees(
    page.locator('tbody tr'),
    'Counted €980.00 €5,000.00',
    'Expected €1,000.00 €5,000.00',
    'Variance −€20.00 €0.00',
  );
  await button(page, 'Undo and count again').click();
  await page.getByRole('dialog', { name: /approv/i }).waitFor();
  await submit(page, 'Close');
  await link(page, 'Done').click();
  await sees(rows(page, 'Slips').locator('.badge'), 'Variance');
  const { cash, chips } = await house.server.api('GET /api/v1/cash/cage', {});
  assert.deepEqual({ cash, chips }, { cash: 98_000, chips: 500_000 });
});
