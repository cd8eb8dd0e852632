import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import { download } from './support/download';
import { timedScene } from './support/house';
import { tablet } from './support/room';
import {
  button,
  card,
  dialog,
  field,
  link,
  rows,
  seat,
  sees,
  submit,
  toast,
} from './support/screen';
import { addTournament, startTournament } from './support/tournament';

const named = (page: Page, name: string) => page.getByRole('dialog', { name, exact: true });
const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const tick = (page: Page, name: string) =>
  page.getByRole('checkbox', { name, exact: true }).check();
const lines = (page: Page, name: string) => card(page, name).locator('p');

async function fill(within: Locator, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await field(within, label).fill(text);
}

async function savePart(page: Page, title: string) {
  await button(named(page, title), 'Save').click();
  await named(page, title).waitFor({ state: 'detached' });
}

timedScene(
  'a template is made of new parts, and a tournament of it in three taps',
  async (house) => {
    const page = await house.visit('/tournaments/templates', { ...tablet, role: 'manager' });
    await button(page, 'New template').click();
    await field(page, 'Name').fill('Friday knockout');

    await button(page, 'New buy-in').click();
    await fill(named(page, 'New buy-in'), {
      Name: 'Fifty',
      'Buy-in': '50',
      Fee: '7,50',
      Bounty: '20',
      'Re-entries': '1',
      'Late entry until level': '6',
    });
    await field(page, 'Progressive').check();
    await tick(page, 'Add-on');
    await fill(group(page, 'Add-on'), { Price: '25', Chips: '15000' });
    await savePart(page, 'New buy-in');

    await button(page, 'New chips').click();
    await fill(named(page, 'New chips'), { Name: 'Deep', 'Starting chips': '30000' });
    await tick(page, 'Early bonus');
    await field(page, 'For the first entries').fill('');
    assert.ok(await button(named(page, 'New chips'), 'Save').isDisabled());
    await field(page, 'For the first entries').fill('5');
    await savePart(page, 'New chips');
    await submit(page, 'Save');

    await link(page, 'Library').click();
    await sees(
      seat(page, 'Deep'),
      'Deep 30,000 to start Early bonus of 3,000 · for the first 5 Used by Friday knockout',
    );
    assert.equal(await button(page, 'Remove Deep').count(), 0);

    await link(page, 'Schedule').click();
    await button(page, 'New tournament').click();
    await field(page, 'Friday knockout').check();
    await submit(page, 'Create');
    await link(page, 'Set-up').click();
    await sees(
      lines(page, 'Buy-in'),
      '€50 to the pool · €7.50 fee · €20 progressive bounty',
      '1 re-entry',
      'Registration closes after level 6',
      'Add-on: €25 for 15,000 chips · at most 1 · until level 6 · in breaks',
    );
    await sees(page.getByRole('heading', { level: 1 }), 'Friday knockout');
  },
);

timedScene('on a phone, a tournament gets its blinds and payouts, and is kept', async (house) => {
  const { server } = house;
  const page = await house.visit('/tournaments', { role: 'manager' });
  await button(page, 'New tournament').click();
  await fill(dialog(page), { Name: 'Sunday', 'Buy-in': '40', Starts: '2030-07-07T19:30' });
  await submit(page, 'Create');

  await button(page, 'Edit Blinds').click();
  await button(page, 'Blinds wizard').click();
  await fill(named(page, 'Blinds wizard'), { Players: '9', Hours: '1', 'Smallest chip': '7' });
  await sees(page.getByRole('alert'), 'That is not valid. Smallest chip: not allowed.');
  await fill(named(page, 'Blinds wizard'), { 'Minutes a level': '20', 'Smallest chip': '25' });
  await button(page, 'Use these blinds').click();
  await field(seat(page, 'Level 1'), 'Small').fill('50');
  await button(seat(page, 'Level 1'), 'Add below, or remove').click();
  await button(page, 'Break below').click();
  await field(page, 'Minutes for every level').fill('15');
  await page.mouse.click(2, 2); // A stray tap outside loses nothing.
  await submit(page, 'Save');

  await button(page, 'Edit Payouts').click();
  await fill(dialog(page), { 'Round to': '5', Guarantee: '500', Entries: '10' });
  await button(page, 'Add a payout table').click();
  await button(page, 'Remove Place 2').click();
  await sees(dialog(page).getByRole('note'), '30% of the pool is still to be shared.');
  assert.ok(await button(page, 'Save').isDisabled());
  assert.equal(await field(seat(page, 'Place 2'), '% between them').inputValue(), '20');
  await fill(seat(page, 'Place 2'), { '% between them': '50', Places: '2' });
  await sees(dialog(page).locator('tbody tr'), '1 €250.00', '2–3 €125.00');
  await sees(
    lines(page, 'What it would pay'),
    'A pool of €500 pays 3 places. The house adds €100.',
  );
  await submit(page, 'Save');

  for (const name of ['Sunday', 'Sunday again']) {
    await button(page, 'Save as a template').click();
    await field(page, 'Name').fill(name);
    await submit(page, 'Save');
  }
  const library = await server.api('GET /api/v1/formats', {});
  assert.deepEqual([library.templates.length, library.parts.length], [2, 4]);

  await button(page, 'Run again').click();
  await submit(page, 'Create');
  const { tournaments } = await server.api('GET /api/v1/tournaments', {});
  const [again, first] = await Promise.all(
    tournaments.map(({ id }) =>
      server.api('GET /api/v1/tournaments/{tournament_id}', { tournament_id: id }),
    ),
  );
  assert.ok(first?.setup.starts_at);
  assert.equal(Date.parse(first.setup.starts_at), Date.parse('2030-07-07T18:30Z'));
  assert.deepEqual(first.setup.blinds.steps.slice(0, 2), [
    { minutes: 15, is_break: false, small_blind: 50, big_blind: 100, ante: 100 },
    { minutes: 10, is_break: true, small_blind: null, big_blind: null, ante: null },
  ]);
  assert.deepEqual(again?.setup, { ...first.setup, starts_at: null });
});

timedScene('a running tournament has a cash table until it is cancelled', async (house) => {
  const { server } = house;
  await server.api('POST /api/v1/cash/tables', { table_number: 4 });
  const friday = await startTournament(server, 3, { bounty: 1000, guarantee: 100_000 });
  const page = await house.visit('/floor', { ...tablet, role: 'manager' });
  await link(page, 'Table 4 Tournament Friday').click();
  await link(page, 'Friday').waitFor();
  await sees(page.getByRole('main').getByRole('button', { name: /Open|Remove/ }));

  await link(page, 'Tournaments').click();
  await rows(page, 'In play').getByRole('link').click();
  await link(page, 'Set-up').click();
  await button(page, 'Close registration').click();
  await sees(lines(page, 'Registration'), 'Closed by the director.');
  await button(toast(page), 'Undo').click();
  await sees(lines(page, 'Registration'), 'Open, with no cut-off.');

  await button(page, 'Edit Details').click();
  assert.ok(await field(page, 'Seats at a table').isDisabled());
  await field(page, 'Most seated at once').fill('5');
  await submit(page, 'Save');
  assert.equal((await friday.view()).setup.max_seats, 5);
  await button(toast(page), 'Undo').click();
  await toast(page).getByText('Undone').waitFor();
  assert.equal((await friday.view()).setup.max_seats, null);

  await button(page, 'Edit Buy-in').click();
  assert.ok(await field(dialog(page), 'Buy-in').isDisabled());
  await field(page, 'Re-entries').fill('2');
  await submit(page, 'Save');
  assert.equal((await friday.view()).setup.pricing.max_reentries, 2);

  await button(page, 'Cancel the tournament').click();
  await field(page, 'Reason').fill('Power cut');
  await submit(page, 'Cancel and refund €195.00');
  assert.equal((await friday.player('Ana')).spent, 0);
  await sees(page.getByRole('main').getByRole('button'), 'Run again', 'Save as a template');
  await link(page, 'Floor').click();
  await link(page, 'Table 4 Closed').waitFor();
});

timedScene('a season ranks its players, whose pages list their tournaments', async (house) => {
  const { server } = house;
  const page = await house.visit('/tournaments/seasons', { ...tablet, role: 'manager' });
  await button(page, 'New season').click();
  await field(page, 'Name').fill('Spring');
  await submit(page, 'Save');

  const friday = await startTournament(server, 2);
  await page.goto(`${friday.path}/setup`);
  await button(page, 'Edit Details').click();
  await field(page, 'Season').selectOption({ label: 'Spring' });
  await submit(page, 'Save');
  await button(page, 'Edit Points').click();
  await field(page, 'For playing').fill('5');
  await button(page, 'Add a place').click();
  await submit(page, 'Save');
  await friday.bust('Bo', 'Ana');

  await link(page, 'Spring').click();
  await sees(page.locator('tbody tr'), '1 Ana 105 1 1 1 1 €100.00', '2 Bo 5 1 0 0 0 €0.00');
  const file = await download(page);
  assert.deepEqual([file.name, file.lines.length], ['Spring.csv', 3]);

  await link(page, 'Ana').click();
  assert.match(
    await rows(page, 'Tournaments').innerText(),
    /1st · 2 entries · 105 points\s+\+€45\.00\s+€100\.00 due/,
  );
});

timedScene('a part is changed, copied and removed, and undo brings it back', async (house) => {
  const { server } = house;
  const friday = await addTournament(server, 0);
  const { chips } = (await friday.view()).setup;
  await server.api('POST /api/v1/formats/parts', { name: 'Deep', chips });
  const page = await house.visit('/tournaments/parts', { role: 'manager' });
  await button(page, 'Edit Deep').click();
  await field(page, 'Starting chips').fill('50000');
  await submit(page, 'Save');
  await button(page, 'Remove Deep').click();
  await sees(rows(page, 'Chips'));
  await button(toast(page), 'Undo').click();
  await sees(rows(page, 'Chips'), 'Deep 50,000 to start');

  await page.goto(`${friday.path}/setup`);
  await button(page, 'Edit Chips').click();
  await field(page, 'Copy from the library').selectOption({ label: 'Deep' });
  await submit(page, 'Save');
  await sees(lines(page, 'Chips'), '50,000 to start');
  await button(toast(page), 'Undo').click();
  await sees(lines(page, 'Chips'), '10,000 to start');
});

timedScene('an auditor reads the set-up and the library, and changes neither', async (house) => {
  const { server } = house;
  const friday = await addTournament(server, 0);
  const { chips } = (await friday.view()).setup;
  const part = await server.api('POST /api/v1/formats/parts', { name: 'Friday', chips });
  await server.api('POST /api/v1/formats/templates', { name: 'Friday', part_ids: [part.id] });
  await server.api('POST /api/v1/seasons', { name: 'Friday' });
  const page = await house.visit('/tournaments', { role: 'auditor' });
  for (const path of ['', '/templates', '/parts', '/seasons', `/${friday.id}/setup`]) {
    await page.goto(`/tournaments${path}`);
    await page.getByText('Friday').first().waitFor();
    assert.equal(await page.getByRole('main').getByRole('button').count(), 0, path);
  }
});
