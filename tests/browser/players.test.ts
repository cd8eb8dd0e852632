import assert from 'node:assert/strict';
import { finishGame } from './support/games';
import { scene, timedScene } from './support/house';
import { openTable, playerNamed, setRules, sit, stand } from './support/room';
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
    'Wallet',
    'Cash games',
    'Likes to play',
    'Home game results',
    'Details',
    'Tier',
    'Cards',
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

timedScene('a player’s page has their cash figures and what they like to play', async (house) => {
  const table = await openTable(house.server, 1);
  await sit(house.server, table, 1, 'Ana', 20_000);
  await house.server.wait(90);
  await stand(house.server, table, 1, 26_050);
  const id = await playerNamed(house.server, 'Ana');
  const page = await house.visit(`/players/${id}`, { role: 'operator' });
  await sees(
    card(page, 'Cash games').getByRole('definition'),
    '1',
    '1 h 30',
    '+€60.50',
    '€200.00',
    '€260.50',
    '1 h 30',
    "No-Limit Hold'em",
  );

  await button(page, 'Edit preferences').click();
  await field(page, 'Stakes').fill('0,50/1, 2/5');
  await field(page, 'PLO').check();
  await submit(page, 'Save');
  await sees(card(page, 'Likes to play').getByRole('definition'), 'Pot-Limit Omaha', '0,50/1, 2/5');
  const profile = await house.server.api('GET /api/v1/cash/players/{player_id}', { player_id: id });
  assert.deepEqual(profile.preferred_stakes, ['0,50/1', '2/5']);

  await link(page, 'Every session').click();
  await page.waitForURL(`/sessions?player=${id}`);
});

scene('a manager bars a player, is told if that binds nobody, and lifts it', async (house) => {
  const id = await playerNamed(house.server, 'Ana');
  const page = await house.visit(`/players/${id}`, { role: 'manager' });
  const notice = page.getByRole('note').getByRole('paragraph');
  await button(page, 'Bar').click();
  await field(page, 'Reason').fill('<b>Rude</b>');
  await submit(page, 'Bar');
  await sees(
    notice,
    'Barred: <b>Rude</b>',
    'This venue does not enforce bars, so a barred player can still sit and join lists here. That is a house rule in Settings.',
  );

  await setRules(house.server, { enforce_bars: true });
  await button(page, 'Lift the bar').click();
  await sees(notice);
  await button(page, 'Undo').click();
  await sees(notice, 'Barred: <b>Rude</b>');
});

timedScene('a self-exclusion is confirmed first, and can only be made longer', async (house) => {
  await house.server.waitUntil('2026-01-15T20:00:00Z');
  const id = await playerNamed(house.server, 'Ana');
  const page = await house.visit(`/players/${id}`, { role: 'operator' });
  const confirmation = field(page, 'Ana asked for this, and knows that it cannot be undone');
  await sees(card(page, 'Restrictions').getByRole('button'), 'Self-exclusion');

  await button(page, 'Self-exclusion').click();
  await field(page, 'Until a date').check();
  await field(page, 'Last day').fill('2026-12-31');
  assert.ok(await button(page, 'Exclude until 31 Dec 2026, 23:59').isDisabled());
  await confirmation.check();
  await submit(page, /^Exclude until/);
  await sees(page.getByRole('note'), 'Self-excluded until 31 Dec 2026, 23:59');
  await sees(button(page, 'Undo'));

  await button(page, 'Extend the self-exclusion').click();
  await field(page, '6 months').check();
  await confirmation.check();
  await button(page, /^Exclude until 15 Jul 2026/).click();
  await sees(page.getByRole('alert'), 'A self-exclusion can be made longer, and never shorter.');
  await field(page, 'For good').check();
  await submit(page, 'Exclude for good');
  await sees(page.getByRole('note'), 'Self-excluded for good');
});

scene('the desk’s link signs a player in, until they are signed out everywhere', async (house) => {
  const id = await playerNamed(house.server, 'Ana');
  const desk = await house.visit(`/players/${id}`, { role: 'operator' });
  await button(desk, 'Sign-in link').click();
  await desk.getByRole('img', { name: 'QR code of the link' }).waitFor();
  const phone = await house.phone();
  await phone.goto(await field(desk, 'Link').inputValue());
  await phone.waitForURL('/me');
  const status = () => phone.evaluate(async () => (await fetch('/api/v1/me')).status);
  assert.equal(await status(), 200);

  await submit(desk, 'Close');
  await button(desk, 'Sign out everywhere').click();
  await sees(desk.getByRole('status'), 'Ana was signed out on every phone');
  assert.equal(await status(), 401);
});
