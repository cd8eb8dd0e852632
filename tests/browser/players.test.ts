import assert from 'node:assert/strict';
import { finishGame } from './support/games';
import { scene } from './support/house';
import { button, card, dialog, field, link, rows, sees, submit } from './support/screen';

scene('a player is registered, edited and given an outside id', async (house) => {
  const page = await house.visit('/players');
  await button(page, 'New player').click();
  await field(page, 'Name').fill('Inês');
  await field(page, 'Phone').fill('+351 900 000 000');
  await submit(page, 'Save');

  await button(page, 'Edit details').click();
  await field(page, 'Email').fill('ines@example.com');
  await field(page, 'Phone').clear();
  await submit(page, 'Save');
  const [player] = (await house.server.api('GET /api/v1/players', {})).players;
  assert.deepEqual([player?.email, player?.phone], ['ines@example.com', null]);

  await button(page, 'Link an outside id').click();
  await field(page, 'Their id').fill('-a&b/c');
  await submit(page, 'Save');
  await sees(rows(page, 'Outside ids'), '-a&b/c pokernow Remove');
  await button(page, 'Remove').click();
  await sees(rows(page, 'Outside ids'));
});

scene('merging a duplicate adds up their results', async (house) => {
  await finishGame(house.server, 'First', { João: [5000, 8000], Bo: [5000, 2000] });
  await finishGame(house.server, 'Second', { Johnny: [5000, 6000], Bo: [5000, 4000] });
  const page = await house.visit('/players');
  await field(page, 'Search').fill('joao');
  await sees(page.getByRole('listitem'), 'João');
  await link(page, 'João').click();

  await field(page, 'Merge a duplicate into this player').fill('john');
  await page.getByRole('option', { name: 'Johnny' }).click();
  await sees(dialog(page).getByRole('heading'), 'Merge Johnny into João');
  await submit(page, 'Merge');
  await sees(card(page, 'Home game results').getByRole('definition'), '2', '2', '+€40.00');
});

scene('an operator is not offered a merge', async (house) => {
  const { id } = await house.server.api('POST /api/v1/players', { name: 'Ana' });
  const page = await house.visit(`/players/${id}`, { role: 'operator' });
  await sees(
    page.getByRole('heading', { level: 2 }),
    'Cash games',
    'Likes to play',
    'Home game results',
    'Details',
    'Player app',
    'Restrictions',
    'Outside ids',
  );
});

scene('the leaderboard follows games as they end, and charts each player', async (house) => {
  await finishGame(house.server, 'First', { Ana: [5000, 8000], Bo: [5000, 2000] });
  const page = await house.visit('/leaderboard');
  const standings = card(page, 'All time').locator('tbody tr');
  await sees(standings, '1 Ana 1 +€30.00', '2 Bo 1 −€30.00');

  await finishGame(house.server, 'Second', { Ana: [5000, 0], Bo: [5000, 10000] });
  await sees(standings, '1 Bo 2 +€20.00', '2 Ana 2 −€20.00');

  await button(page, 'Ana').click();
  const chart = page.getByRole('img', { name: 'Profit of Ana, game by game' });
  await sees(page.locator('figcaption .amount'), '−€50.00');
  await chart.hover();
  await sees(page.locator('figcaption .amount'), '+€30.00');
});
