import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { listenForNotes, shortBlinds } from './support/direction';
import { scene, timedScene } from './support/house';
import { headline, phoneOf, television } from './support/lobby';
import { openTable } from './support/room';
import { button, card, field, link, rows, sees } from './support/screen';
import { addTournament, startTournament } from './support/tournament';

const level = (page: Page) => card(page, 'Clock').getByRole('heading');

timedScene('the television follows a tournament, and sounds each change', async (house) => {
  const tv = await television(house, '?view=tournament');
  await sees(tv.getByRole('main'), 'No tournament is in play.');
  const friday = await addTournament(house.server, 4, {
    blinds: shortBlinds,
    payouts: [0.75, 0.25],
    late_registration_level: 1,
  });
  await sees(level(tv), 'Level 1 Registering');
  await tv.keyboard.press('Space');
  await sees(tv.locator('footer'), 'Entry €55 · Registration is open');
  const played = await listenForNotes(tv);

  await friday.start();
  await friday.bust('Ana');
  await sees(
    tv.locator('.tv-field > div'),
    'Players left 3 / 4',
    'Average stack 13,333 67 BB',
    'Chips in play 40,000',
  );
  await sees(card(tv, 'Prizes'), 'Prize pool €200 1 €150 2 €50');
  await sees(tv.locator('footer'), 'Entry €55 · Registration closes in 30 min');
  assert.deepEqual(await played(), [523, 659, 784, 1047]);

  await house.server.wait(21);
  await sees(level(tv), 'Break');
  assert.deepEqual(await played(), [784, 659, 523]);
  await house.server.wait(10);
  await sees(level(tv), 'Level 2');
  await sees(tv.locator('footer'), 'Registration has closed');
  assert.deepEqual(await played(), [523, 659, 784, 1047]);

  await house.server.api('POST /api/v1/tournaments/{tournament_id}/deal', {
    ...friday.key,
    method: 'even',
    left_to_play_for: 2000,
  });
  await sees(card(tv, 'Prizes'), 'Prize pool €200 €20 more for the winner');
});

timedScene('an auto display shows the tournament, and cash games in its break', async (house) => {
  const { server } = house;
  const friday = await addTournament(server, 2, { blinds: shortBlinds });
  await openTable(server, 7);
  const tv = await television(house, '?view=auto');
  await sees(headline(tv), 'Games running');

  await friday.start();
  await sees(headline(tv), 'Friday');
  await server.wait(21);
  await sees(headline(tv), 'Games running');
  await tv.getByText(/^Break ends in [89]:/).waitFor();
  await server.wait(10);
  await sees(level(tv), 'Level 2');
});

scene('a display is given one of two tournaments, and shows no other', async (house) => {
  await startTournament(house.server, 2);
  await addTournament(house.server, 0, { name: 'Saturday' });
  const page = await house.visit('/settings/displays', { role: 'manager' });
  await button(page, 'New display').click();
  await field(page, 'Name').fill('Bar');
  await button(page, 'Make a link').click();
  await field(page, 'What it shows').selectOption('Saturday');

  const tv = await house.phone();
  await tv.goto(await field(page, 'Link').inputValue());
  await sees(headline(tv), 'Saturday');
  await sees(level(tv), 'Level 1 Registering');
});

scene('a player’s phone rings when they are moved, and not for another’s bust', async (house) => {
  const friday = await startTournament(house.server, 3);
  const phone = await phoneOf(house, 'Bo');
  const hint = button(phone, 'Tap here so that your call can sound.');
  await hint.click();
  await hint.waitFor({ state: 'detached' });
  const played = await listenForNotes(phone);

  await friday.bust('Ana');
  await phone.getByText('2 / 3').waitFor();
  assert.deepEqual(await played(), []);

  await house.server.api('POST /api/v1/tournaments/{tournament_id}/moves', {
    ...friday.key,
    player_id: (await friday.player('Bo')).player_id,
    to: { table_number: 1, seat: 5 },
  });
  await phone.getByText('Table 1, seat 5').waitFor();
  await phone.waitForFunction('notes.length > 0');
  assert.deepEqual(await played(), [784, 988, 1319]);
});

scene('a player’s phone has their seat, the clock and then their result', async (house) => {
  const friday = await startTournament(house.server, 3, { payouts: [0.6, 0.4] });
  await addTournament(house.server, 0, { name: 'Saturday' });
  const phone = await phoneOf(house, 'Bo');
  const whereabouts = card(phone, 'Friday').locator('[aria-live]');
  await sees(whereabouts, 'Table 1, seat 2');
  await sees(level(phone), 'Level 1');
  await sees(rows(phone, 'Tournaments'), 'Saturday Entry €55 · Registration is open');

  await friday.bust('Ana');
  await friday.bust('Bo', 'Cy');
  await sees(whereabouts, 'You finished 2nd');
  await sees(card(phone, 'Friday').getByRole('note'), 'You have €60.00 to collect at the desk.');

  await link(phone, 'History').click();
  await sees(rows(phone, 'Tournaments').locator('.item-figures'), '+€5.00 In for €55.00');
});
