import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { amountsOf, playGame } from './support/games';
import { scene } from './support/house';
import {
  button,
  buyIn,
  cashOut,
  dialog,
  field,
  link,
  rows,
  seat,
  sees,
  submit,
  toast,
} from './support/screen';

const balances = (page: Page) => rows(page, 'Players').locator('.amount');

scene('a night runs from the first buy-in to the archive', async (house) => {
  const page = await house.visit('/games');
  await button(page, 'New game').click();
  await field(page, 'Name').fill('Friday Omaha');
  await submit(page, 'Start');
  for (const name of ['Ana', 'João', 'Cy']) {
    await field(page, 'Add a player').fill(name);
    await page.keyboard.press('Enter');
    await seat(page, name).waitFor();
  }

  await buyIn(page, 'Ana', '100');
  await buyIn(page, 'João', '100,00');
  await buyIn(page, 'Cy', '50.00');
  await button(seat(page, 'Cy'), 'Buy in').click();
  await field(page, 'Amount').fill('30');
  await field(page, 'Chips from').selectOption({ label: 'Ana' });
  await submit(page, 'Borrow €30.00');
  await sees(balances(page), '−€70.00', '−€100.00', '−€80.00');

  await cashOut(page, 'Ana', '120');
  await cashOut(page, 'João', '40');
  await button(page, 'End game').click();
  await sees(toast(page), 'Some players have not cashed out.');

  await cashOut(page, 'Cy', '95');
  await sees(page.getByRole('note'), '€5.00 more was counted than was taken from the bank.');
  await button(seat(page, 'Cy'), 'Undo cash-out').click();
  await cashOut(page, 'Cy', '90');
  await sees(balances(page), '+€50.00', '−€60.00', '+€10.00');

  await button(page, 'End game').click();
  await sees(
    rows(page, 'Who pays whom'),
    'João pays Ana €50.00 Mark paid',
    'João pays Cy €10.00 Mark paid',
  );

  await button(page, 'Archive').click();
  await button(page, 'Restore').waitFor();
  await link(page, 'Games').click();
  await sees(page.locator('.empty'), 'No games yet. Start one, or import a ledger.');
  await field(page, 'Archive').click();
  await link(page, /^Friday Omaha/).click();
  await button(page, 'Restore').click();
  await button(page, 'Reopen').click();
  await sees(page.locator('.badge'), 'Open');
});

scene('a rebuy takes two taps, and one more takes it back', async (house) => {
  const game = await playGame(house.server, 'Friday', { Ana: [5000], Bo: [5000], Cy: [2000] });
  const page = await house.visit(`/games/${game}`);
  await button(seat(page, 'Cy'), 'Buy in').click();
  await submit(page, 'Buy in €50.00');
  assert.deepEqual(await amountsOf(house.server, game), [5000, 5000, 2000, 5000]);

  await button(toast(page), 'Undo').click();
  await sees(toast(page), 'Undone');
  assert.deepEqual(await amountsOf(house.server, game), [5000, 5000, 2000]);
});

scene('a loan is corrected and voided with both its halves', async (house) => {
  const game = await playGame(house.server, 'Friday', { Ana: [5000], Bo: [5000] });
  const page = await house.visit(`/games/${game}`);
  await button(seat(page, 'Bo'), 'Buy in').click();
  await field(page, 'Chips from').selectOption({ label: 'Ana' });
  await submit(page, 'Borrow €50.00');

  await button(page, 'Correct: Bo borrowed €50.00 from Ana').click();
  await field(page, 'Amount').fill('12,5');
  await submit(page, 'Save');
  await sees(balances(page), '−€37.50', '−€62.50');

  await button(page, 'Correct: Bo borrowed €12.50 from Ana').click();
  await submit(page, 'Void');
  await sees(balances(page), '−€50.00', '−€50.00');
});

scene('cash handed over at a buy-in is recorded, and undone, with it', async (house) => {
  const session_id = await playGame(house.server, 'Friday', { Ana: [5000] });
  const payments = async () => {
    const settlement = await house.server.api('GET /api/sessions/{session_id}/settlement', {
      session_id,
    });
    return settlement.payments.map(({ to, amount }) => [to, amount]);
  };
  const page = await house.visit(`/games/${session_id}`);
  await button(seat(page, 'Ana'), 'Buy in').click();
  await field(page, 'Paid in cash now').check();
  await submit(page, 'Buy in €50.00');
  assert.deepEqual(await payments(), [['table', 5000]]);

  await button(toast(page), 'Undo').click();
  await sees(toast(page), 'Undone');
  assert.deepEqual(await payments(), []);
  assert.deepEqual(await amountsOf(house.server, session_id), [5000]);
});

scene('a regular is found without accents, and can be taken out again', async (house) => {
  const { id } = await house.server.api('POST /api/v1/players', { name: 'João' });
  const session_id = await playGame(house.server, 'Friday', {});
  const page = await house.visit(`/games/${session_id}`);
  await field(page, 'Add a player').fill('JOAO');
  await page.keyboard.press('Enter');
  await seat(page, 'João').waitFor();
  const game = await house.server.api('GET /api/sessions/{session_id}', { session_id });
  assert.equal(game.players[0]?.id, id);

  await button(seat(page, 'João'), 'Remove').click();
  await sees(rows(page, 'Players'));
});

scene(
  'yen have no decimals',
  async (house) => {
    const game = await playGame(house.server, 'Friday', { Ana: [5000] });
    const page = await house.visit(`/games/${game}`);
    await button(seat(page, 'Ana'), 'Buy in').click();
    await field(page, 'Amount').fill('12.50');
    assert.ok(await button(dialog(page), 'Buy in').isDisabled());
    await field(page, 'Amount').fill('1,250');
    await submit(page, 'Buy in ¥1,250');
    assert.deepEqual(await amountsOf(house.server, game), [5000, 1250]);
  },
  'JPY',
);

scene('names stay text, and long ones stay on a small screen', async (house) => {
  const name = `<img src=x onerror=alert(1)>${'W'.repeat(60)}`;
  const game = await playGame(house.server, 'Friday', { [name]: [999_999_999] });
  const page = await house.visit(`/games/${game}`, { viewport: { width: 320, height: 568 } });
  await button(page, 'Rename').click();
  await field(page, 'Name').fill(name);
  await submit(page, 'Save');

  await sees(page.getByRole('heading', { level: 1 }), name);
  await sees(rows(page, 'Players').locator('strong'), name);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

scene('a long game shows every one of its buy-ins in the end', async (house) => {
  const session_id = await playGame(house.server, 'Marathon', { Ana: [1] });
  const { players } = await house.server.api('GET /api/sessions/{session_id}', { session_id });
  const commands = Array.from({ length: 204 }, () => ({
    method: 'POST',
    path: `/api/sessions/${session_id}/buy-ins`,
    body: { player_id: players[0]?.id, amount: 100 },
  }));
  await house.server.api('POST /api/v1/batch', { commands });

  const page = await house.visit(`/games/${session_id}`);
  await button(page, 'Show more').click();
  const amounts = rows(page, 'Buy-ins and loans').locator('.amount');
  await sees(amounts, ...commands.map(() => '€1.00'), '€0.01');
});
