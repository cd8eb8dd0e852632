import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { shortBlinds } from './support/direction';
import { said } from './support/floor';
import { scene, timedScene } from './support/house';
import { tablet } from './support/room';
import { button, card, dialog, field, link, rows, sees, submit, toast } from './support/screen';
import { addTournament, startTournament } from './support/tournament';

const level = (page: Page) => card(page, 'Clock').getByRole('heading');
const time = (page: Page) => card(page, 'Clock').getByRole('timer');
const table = (page: Page, number: number) => card(page, `Table ${number}`);
const place = (page: Page, number: number, seat: number) =>
  button(table(page, number), new RegExp(`^Seat ${seat} `));

timedScene('the clock is started, paused, moved and put back', async (house) => {
  const friday = await addTournament(house.server, 3, { blinds: shortBlinds });
  const page = await house.visit(`${friday.path}/clock`, { ...tablet, role: 'operator' });
  await button(page, 'Start the tournament').click();
  await sees(level(page), 'Level 1');

  await house.server.wait(5);
  await button(page, 'Pause').click();
  await sees(level(page), 'Level 1 Paused');
  await sees(time(page), '15:00');
  await button(page, '−1 min').click();
  await sees(time(page), '14:00');
  await button(page, 'Set time').click();
  await field(page, 'Minutes').fill('19');
  await field(page, 'Seconds').fill('30');
  await submit(page, 'Set time');
  await button(page, '+1 min').click();
  await sees(time(page), '20:00');

  await button(page, 'Go to Level 2').click();
  await sees(card(page, 'Clock'), 'Level 2 Paused 30:00 200 / 400 Ante 400 Last level');
  await button(toast(page), 'Undo').click();
  await sees(level(page), 'Level 1 Paused');

  await button(page, 'Resume').click();
  await sees(level(page), 'Level 1');
  await house.server.wait(21);
  await sees(level(page), 'Break');
});

scene('a table that breaks at the end of a hand says who moves where', async (house) => {
  const friday = await startTournament(house.server, 4, { blinds: shortBlinds, table_size: 3 });
  const page = await house.visit(`${friday.path}/clock`, tablet);
  await button(page, 'Play hand for hand').click();
  await sees(level(page), 'Level 1 Hand for hand');
  await friday.bust('Ana');
  await page.getByText('Table 2 can be broken.').waitFor();

  await button(page, 'Next hand').click();
  await dialog(page).waitFor();
  const { seat } = await friday.player('Bo');
  await sees(
    dialog(page).getByRole('listitem').filter({ hasText: 'Bo' }),
    `Bo Table 2, seat 1 → Table 1, seat ${seat?.seat ?? 0}`,
  );
});

scene('chips are counted and bagged, and play resumes', async (house) => {
  const friday = await startTournament(house.server, 3, { table_size: 2 });
  const page = await house.visit(`${friday.path}/clock`, tablet);
  await link(page, 'Chip counts and bagging').click();
  await button(page, 'Pause').click();
  await field(page, 'Ana').fill('14000');
  await field(page, 'Cy').fill('6000');
  await button(page, 'Save counts').click();
  await sees(said(page), '2 stacks counted: 20,000 chips');

  await button(page, 'Bag for the night').click();
  await button(page, 'Bag and stop').click();
  await dialog(page).getByText('Someone’s chips have not been counted.').waitFor();
  await dialog(page).getByText('Still to count: Bo · Table 2, seat 1').waitFor();
  await button(dialog(page), 'Close').click();

  await field(page, 'Table 2').check();
  await field(page, 'Bo').fill('9900');
  await button(page, 'Save counts').click();
  await page.getByText('The counts come to 100 less than the chips in play.').waitFor();
  await button(page, 'Bag for the night').click();
  await submit(page, 'Bag and stop');
  await sees(level(page), 'Level 1 Bagged');

  await button(page, 'Draw seats and resume').click();
  await sees(level(page), 'Level 1');
  assert.equal((await friday.player('Bo')).chips, 9900);
});

scene('uneven tables are evened in two taps, by seat or by the button', async (house) => {
  const friday = await startTournament(house.server, 10);
  await friday.bust('Bo');
  await friday.bust('Di');
  const page = await house.visit(`${friday.path}/tables`, tablet);
  await card(page, 'Balance').getByText('Table 1 has 5 players and table 2 has 3.').waitFor();

  await place(page, 1, 2).click();
  await place(page, 2, 6).click();
  await sees(said(page), 'Cy goes to table 2, seat 6');
  await sees(card(page, 'Balance'));
  await button(toast(page), 'Undo').click();

  await field(card(page, 'Balance'), '1').check();
  await page.getByText('Ed, in seat 3, is due the big blind.').waitFor();
  await button(page, 'Move to table 2, seat 1').click();
  await sees(place(page, 2, 1), 'Seat 1 Ed 10,000');
});

scene('tables are opened, ordered, broken and redrawn, and an alternate sits', async (house) => {
  const friday = await startTournament(house.server, 5, { max_seats: 4, table_size: 4 });
  await friday.bust('Ana');
  await house.server.api('PUT /api/v1/tournaments/{tournament_id}', {
    ...friday.key,
    max_seats: 0,
  });
  const page = await house.visit(`${friday.path}/tables`, tablet);
  await button(page, 'Open a table').click();
  await field(page, 'Table number').fill('7');
  await submit(page, 'Open a table');
  await button(rows(page, 'Waiting for a seat'), 'Choose').click();
  await place(page, 7, 2).click();
  await sees(said(page), 'Ed goes to table 7, seat 2');

  await button(page, 'Break order').click();
  await button(dialog(page), 'Table 1').click();
  await submit(page, 'Save');
  await button(card(page, 'Balance'), 'Break table 1').click();
  await sees(dialog(page).locator('li > strong'), 'Bo', 'Cy', 'Di', 'Ed');
  await submit(page, 'Undo');
  await sees(place(page, 1, 2), 'Seat 2 Bo 10,000');

  await button(page, 'Redraw seats').click();
  await submit(page, 'Done');
  await button(page, 'Seat list').click();
  const { players } = await friday.view();
  await sees(
    dialog(page).locator('dl > div'),
    ...players.flatMap(({ name, seat }) =>
      seat ? `${name} Table ${seat.table_number}, seat ${seat.seat}` : [],
    ),
  );
});

scene('an auditor sees the clock and the tables, and can change neither', async (house) => {
  const friday = await startTournament(house.server, 3);
  const page = await house.visit(`${friday.path}/clock`, { role: 'auditor' });
  await sees(level(page), 'Level 1');
  await sees(page.getByRole('main').getByRole('button'));
  await link(page, 'Tables').click();
  await sees(page.getByRole('main').getByRole('button', { disabled: false }), 'List');
});
