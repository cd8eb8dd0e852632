import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { finishGame, playGame, type Stakes } from './support/games';
import { scene } from './support/house';
import { button, card, field, pasted, rows, sees, submit } from './support/screen';

const fiveHanded: Stakes = {
  Ana: [10000, 16000],
  Bo: [10000, 14000],
  Cy: [10000, 6000],
  Di: [10000, 7000],
  Ed: [10000, 7000],
};

const seesPlan = (page: Page, ...transfers: string[]) =>
  sees(rows(page, 'Who pays whom'), ...transfers.map((transfer) => `${transfer} Mark paid`));

scene('one tap copies the plan, without the clipboard API', async (house) => {
  const game = await finishGame(house.server, 'Five-handed', fiveHanded);
  const page = await house.visit(`/games/${game}/settlement`);
  await button(page, 'Copy for the group').click();
  await button(page, 'Copied').waitFor();

  const [heading, ...lines] = (await pasted(page)).split('\n');
  assert.match(heading ?? '', /^Five-handed · \d+ \w+ \d{4}$/);
  assert.deepEqual(lines, ['Cy → Bo: €40.00', 'Di → Ana: €30.00', 'Ed → Ana: €30.00']);
});

scene('a browser that will not copy shows the plan to copy by hand', async (house) => {
  const game = await finishGame(house.server, 'Five-handed', fiveHanded);
  const page = await house.visit(`/games/${game}/settlement`);
  await page.evaluate('document.execCommand = () => false');
  await button(page, 'Copy for the group').click();
  assert.match(await page.getByRole('textbox').inputValue(), /\nCy → Bo: €40\.00\n/);
});

scene('a transfer marked paid leaves the plan, and comes back when voided', async (house) => {
  const game = await finishGame(house.server, 'Five-handed', fiveHanded);
  const page = await house.visit(`/games/${game}/settlement`);
  await button(rows(page, 'Who pays whom').nth(1), 'Mark paid').click();
  await seesPlan(page, 'Cy pays Bo €40.00', 'Ed pays Ana €30.00');

  await button(rows(page, 'Payments made'), 'Void').click();
  await seesPlan(page, 'Cy pays Bo €40.00', 'Di pays Ana €30.00', 'Ed pays Ana €30.00');
});

scene('everything can go through a banker', async (house) => {
  const stakes: Stakes = { Ana: [5000, 9000], Bo: [5000, 2000], Cy: [5000, 4000] };
  const game = await finishGame(house.server, 'Friday', stakes);
  const page = await house.visit(`/games/${game}/settlement`);
  await field(page, 'Banker').selectOption({ label: 'Cy' });
  await seesPlan(page, 'Cy pays Ana €40.00', 'Bo pays Cy €30.00');

  await field(page, 'Banker').selectOption('none');
  await seesPlan(page, 'Bo pays Ana €30.00', 'Cy pays Ana €10.00');
});

scene('missing chips are the table’s until they are shared out', async (house) => {
  const game = await finishGame(house.server, 'Friday', { Ana: [5000, 8000], Bo: [5000, 1000] });
  const page = await house.visit(`/games/${game}/settlement`);
  await seesPlan(page, 'Bo pays Ana €30.00', 'Bo pays The table €10.00');

  await field(page, 'Chip difference').selectOption({ label: 'Shared equally' });
  await seesPlan(page, 'Bo pays Ana €35.00');
});

scene('a payment of any amount reduces what is owed', async (house) => {
  const game = await playGame(house.server, 'Friday', { Ana: [5000, 8000], Bo: [5000, 2000] });
  const page = await house.visit(`/games/${game}/settlement`);
  await button(page, 'Record a payment').click();
  await field(page, 'Paid by').selectOption({ label: 'Bo' });
  await field(page, 'Paid to').selectOption({ label: 'Ana' });
  await field(page, 'Amount').fill('12,50');
  await submit(page, 'Save');
  await seesPlan(page, 'Bo pays Ana €17.50');
});

scene('a plan that is not proven shortest says so', async (house) => {
  // Two odd wins against 24 even losses: no smaller group cancels out, which no bound can show.
  const losses = Array.from({ length: 24 }, (_, index) => 100 + 2 * index);
  const lost = losses.reduce((sum, loss) => sum + loss);
  const stakes: Stakes = { Ana: [1, 1 + 1001], Bo: [1, 1 + lost - 1001] };
  for (const loss of losses) stakes[`Loser ${loss}`] = [loss, 0];

  const game = await finishGame(house.server, 'Crowd', stakes);
  const page = await house.visit(`/games/${game}/settlement`);
  await sees(
    card(page, 'Who pays whom').getByRole('paragraph'),
    'A heuristic plan: with so many players, a shorter one may exist.',
  );
});
