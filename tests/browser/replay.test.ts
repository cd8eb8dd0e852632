import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { names } from './support/floor';
import { addTables, tile } from './support/hall';
import { timedScene, type House } from './support/house';
import { clock, justNow, scrubber, stage, told } from './support/replay';
import { join, openTable, playerNamed, sit, stand, tablet } from './support/room';
import { button, card, dialog, field, link, pasted, rows, sees, submit } from './support/screen';
import { named } from './support/till';
import { payFromWallet } from './support/wallet';

const tab = (page: Page, name: string) => link(stage(page).locator('.tabs').first(), name).click();
const seated = (page: Page) => stage(page).locator('.place strong');
const figures = (page: Page) => stage(page).locator('.figures dd');

/** Something happens every ten minutes from 20:00 in Lisbon, and it is then the next morning. */
async function playNight({ server }: House) {
  await server.waitUntil('2030-06-30T12:00:00Z');
  const table = await openTable(server, 1);
  const pool = await addTables(server, 1);
  const player_id = await playerNamed(server, 'Ana');
  await playerNamed(server, 'Bo');
  await playerNamed(server, 'Cy');
  let invoice_id = '';
  let session_id = '';

  await server.waitUntil('2030-07-01T19:00:00Z');
  for (const step of [
    () => sit(server, table, 1, 'Ana'),
    () => sit(server, table, 2, 'Bo'),
    () => join(server, table.waitlist_id, 'Cy'),
    async () => {
      const { session } = await server.api('POST /api/v1/hall/tables/{table_id}/start', {
        table_id: pool(1),
      });
      session_id = session?.id ?? '';
    },
    () =>
      server.api('POST /api/v1/wallets/{player_id}/deposits', {
        player_id,
        amount: 8000,
        method: 'cash',
      }),
    async () => (invoice_id = await payFromWallet(server, player_id, 'Dinner', 3000)),
    () =>
      server.api('POST /api/v1/invoices/{invoice_id}/refunds', {
        invoice_id,
        amount: 1000,
        reason: 'Cold soup',
      }),
    () => server.api('POST /api/v1/hall/sessions/{session_id}/stop', { session_id }),
    () => stand(server, table, 2, 10_000),
  ]) {
    await step();
    await server.wait(10);
  }
  await server.waitUntil('2030-07-02T09:00:00Z');
  return { table };
}

async function stepTo(page: Page, time: string) {
  await scrubber(page).press('Home');
  for (let steps = 0; steps < 20 && (await clock(page).innerText()) !== time; steps++)
    await page.keyboard.press('ArrowRight');
  // The clock follows the keys at once, and the screens a little later.
  await sees(page.locator('[aria-current=step] time').first(), time);
}

timedScene('a night is stepped through on the desk’s own screens', async (house) => {
  await playNight(house);
  const page = await house.visit('/replay', { role: 'auditor', ...tablet });
  await field(page, 'Business day').fill('2030-07-01');
  await sees(clock(page), 'Start of the day');
  await link(stage(page), /^Table 1\b/).click();
  await sees(page.getByRole('heading', { level: 1 }), 'Table 1');
  await sees(seated(page));

  await button(page, 'Step forward').click();
  await sees(seated(page), 'Ana');
  await page.keyboard.press('ArrowRight');
  await sees(seated(page), 'Ana', 'Bo');
  await sees(clock(page), '20:10');
  assert.match(await justNow(page).last().innerText(), /^Bo /);
  await page.keyboard.press('End');
  await sees(seated(page), 'Ana');

  await stepTo(page, '20:20');
  await tab(page, 'Waitlists');
  await sees(names(page, 'NLH 1/2'), 'Cy');
  await button(page, 'Step back').click();
  await sees(names(page, 'NLH 1/2'));

  // The table has run for half an hour at 21:00, however long one looks at it.
  await tab(page, 'Hall');
  await stepTo(page, '21:00');
  const meter = tile(page, 'P1').locator('.hall-figures');
  await sees(meter, '0:30:00 €6.00');
  await page.waitForTimeout(2100);
  await sees(meter, '0:30:00 €6.00');

  await tab(page, 'Players');
  await link(stage(page), /^Ana/).click();
  await sees(figures(page).first(), '€60.00');
  await stepTo(page, '20:40');
  await sees(figures(page).first(), '€80.00');
  await link(stage(page), '€80.00').click();
  await sees(stage(page).locator('.net .amount'), 'Credit €80.00');
  assert.equal(await stage(page).locator('.event').count(), 1);
});

timedScene('marks lead to their moments, and a night plays to its end', async (house) => {
  await playNight(house);
  const page = await house.visit('/replay', { role: 'auditor' });
  await field(page, 'Business day').fill('2030-07-01');
  await button(page, 'Refund, 21:00').click();
  await sees(clock(page), '21:00');
  await sees(page.locator('[aria-current=step] .mark'), 'Refund');

  await scrubber(page).fill('1');
  await sees(clock(page), '20:00');
  await page.keyboard.press('Shift+ArrowRight');
  await sees(clock(page), '21:00');
  await page.keyboard.press('Home');
  await sees(card(page, 'Events so far').locator('.empty'), 'Nothing has happened yet.');
  await button(page, 'Refunds 1').click();
  await sees(clock(page), '21:00');

  await button(page, 'Speed ×1').click();
  await button(page, 'Play').click();
  await sees(clock(page), '21:20');
  await button(page, 'Play').waitFor();

  await field(page, 'Business day').fill('2030-01-01');
  await sees(page.locator('.empty'), 'Nothing was recorded here on this business day.');
});

timedScene('an owner can change nothing in the past, and it hears no news', async (house) => {
  const { table } = await playNight(house);
  const page = await house.visit('/replay', tablet);
  await field(page, 'Business day').fill('2030-07-01');
  await stepTo(page, '20:30');
  const sent: string[] = [];
  page.on('websocket', (socket) => sent.push(socket.url()));
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));

  await tab(page, 'Hall');
  await tile(page, 'P1').getByRole('button').click();
  await link(dialog(page), 'History').waitFor();
  assert.equal(await button(dialog(page), 'Stop').count(), 0);
  await page.keyboard.press('x');
  await button(dialog(page), 'Close').click();

  await tab(page, 'Floor');
  await link(stage(page), /^Table 1\b/).click();
  await sees(seated(page), 'Ana', 'Bo');
  await sit(house.server, table, 3, 'Di');
  await sees(stage(page).getByRole('button'));
  await sees(seated(page), 'Ana', 'Bo');
  await link(stage(page), /^Seat 2\b/).click();
  await stage(page)
    .getByText(/^Bo sat /)
    .waitFor();
  await stage(page).locator('.event > summary').first().click();
  await link(stage(page), 'Replay this moment').waitFor();
  assert.equal(await button(page, 'Undo').count(), 0);

  for (const name of await stage(page).locator('.tabs').first().getByRole('link').allInnerTexts()) {
    await tab(page, name);
    await sees(stage(page).getByRole('progressbar'));
    await sees(stage(page).getByRole('alert'));
  }

  await button(page, 'Settings').click();
  await button(page, 'Set my PIN').click();
  await field(page, 'PIN').fill('80417263');
  await field(page, 'PIN again').fill('80417263');
  await button(page, 'Save').click();
  await sees(page.getByRole('alert'), 'Nothing can be changed from the replay. Leave it first.');
  await button(named(page, 'Set my PIN'), 'Close').click();
  await submit(page, 'Close');
  assert.deepEqual(sent, []);

  await link(page.getByRole('navigation', { name: 'Main menu' }), 'Floor').click();
  await link(page, /^Table 1\b/).click();
  await sees(page.locator('button.place strong'), 'Ana', 'Di');
});

timedScene('a moment’s link opens the same screen, for those who may see it', async (house) => {
  await playNight(house);
  const page = await house.visit('/replay', { role: 'auditor' });
  await field(page, 'Business day').fill('2030-07-01');
  await link(stage(page), /^Table 1\b/).click();
  await stepTo(page, '20:10');
  await sees(seated(page), 'Ana', 'Bo');
  await button(page, 'Copy link').click();
  const address = await pasted(page);

  const manager = await house.visit(address, { role: 'manager' });
  await sees(clock(manager), '20:10');
  await sees(seated(manager), 'Ana', 'Bo');

  const operator = await house.visit(address, { role: 'operator' });
  await sees(operator.locator('.empty'), 'There is no page at this address.');
});

timedScene('two moments are compared, and a difference opens to its events', async (house) => {
  await playNight(house);
  const page = await house.visit('/replay', { role: 'auditor', ...tablet });
  await field(page, 'Business day').fill('2030-07-01');
  await tab(page, 'Compare');
  await sees(stage(page).locator('.empty'), 'Move to another moment to see what differs.');
  await stepTo(page, '20:40');
  await stage(page).getByText('→ 20:40').waitFor();
  await button(page, 'Compare with this moment').click();
  await button(page, 'Refunds 1').click();

  const wallet = card(page, 'Balances').getByRole('row').filter({ hasText: 'wallet:base' });
  await sees(
    wallet,
    'Ana Members’ deposits · wallet:base Credit €80.00 Credit €60.00 Debit €20.00',
  );
  await sees(rows(page, 'Credit notes'), 'New OR30HQ000001');
  await page.reload();
  await link(wallet, 'Ana').click();
  await sees(page.locator('.event .amount'), 'Credit €10.00', 'Debit €30.00');
  assert.match(await told(page).first().innerText(), /€10\.00/);
});
