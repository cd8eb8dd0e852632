import assert from 'node:assert/strict';
import { cues, entry, names, pick, said, tile, undo } from './support/floor';
import { scene } from './support/house';
import { fill, join, openTable, seated, setRules, sit, stand, tablet } from './support/room';
import { button, dialog, field, link, sees, submit } from './support/screen';

scene('the called player is seated in two taps, from the board or a list', async (house) => {
  const { server } = house;
  const table = await openTable(server, 1, { max_players: 2 });
  await join(server, table.waitlist_id, 'Ana', 'Bo');
  const page = await house.visit('/floor', { ...tablet, role: 'operator' });
  await page.evaluate(
    "taps = 0; addEventListener('touchend', () => taps++); addEventListener('keydown', () => taps++)",
  );

  await cues(page).filter({ hasText: 'Ana' }).tap();
  await button(page, '€200').tap();
  await sees(said(page), 'Ana sat down with €200.00 · Table 1, seat 1');
  assert.equal(await page.evaluate('taps'), 2);
  assert.deepEqual(await seated(server, table), ['Ana', null]);

  await link(page, 'Waitlists').tap();
  await page.evaluate('taps = 0');
  await entry(page, 'NLH 1/2', 'Bo').tap();
  await button(page, '€100').tap();
  await sees(names(page, 'NLH 1/2'));
  assert.equal(await page.evaluate('taps'), 2);
  assert.deepEqual(await seated(server, table), ['Ana', 'Bo']);
});

scene('where no money is tracked, the second tap only confirms', async (house) => {
  await setRules(house.server, { track_money: false });
  const table = await openTable(house.server, 1, { max_players: 2 });
  await join(house.server, table.waitlist_id, 'Ana');
  const page = await house.visit('/floor');
  await cues(page).click();
  await submit(page, 'Seat player');
  assert.deepEqual(await seated(house.server, table), ['Ana', null]);
});

scene('two tablets see each other, and cannot seat one player twice', async (house) => {
  const table = await openTable(house.server, 1, { max_players: 2 });
  await fill(house.server, table, 'Ana', 'Bo');
  await join(house.server, table.waitlist_id, 'Cy');
  const one = await house.visit('/floor', tablet);
  const other = await house.visit('/waitlists', tablet);
  await sees(tile(one, 1).locator('.tile-count'), '2/2');

  await stand(house.server, table, 2);
  await cues(one).click();
  await cues(other).click();
  await submit(one, '€300');
  await sees(dialog(other));
  await sees(names(other, 'NLH 1/2'));

  await undo(one, 'Cy sat down with €300.00 · Table 1, seat 2');
  await sees(names(other, 'NLH 1/2'), 'Cy');
  await sees(tile(one, 1).locator('.tile-count'), '1/2');
});

scene('a call counts down by the books’ clock, whatever the tablet’s says', async (house) => {
  const table = await openTable(house.server, 1);
  const page = await house.visit('/floor', tablet);
  await page.clock.setSystemTime(new Date('2001-01-01'));
  await page.reload();
  await join(house.server, table.waitlist_id, 'Ana');
  assert.match(await cues(page).getByRole('timer').innerText(), /^(4:[3-5]\d|5:0[0-2])$/);
});

scene('a must-move keeps its session and needs no buy-in', async (house) => {
  const { server } = house;
  const main = await openTable(server, 1, { max_players: 2 });
  await fill(server, main, 'Ana', 'Bo');
  const feeder = await openTable(server, 2, { must_move_for: main.id });
  const session_id = await sit(server, feeder, 1, 'Cy');
  await stand(server, main, 1);

  const page = await house.visit('/floor', tablet);
  assert.match(await tile(page, 2).innerText(), /→ 1/);
  await cues(page).filter({ hasText: 'Must move' }).click();
  await submit(page, 'Move from table 2, seat 1');
  const session = await server.api('GET /api/v1/cash/sessions/{session_id}', { session_id });
  assert.deepEqual([session.table_number, session.buyin_total], [1, 10_000]);
});

scene('a table is added, opened, changed, broken, closed and removed', async (house) => {
  const page = await house.visit('/floor', tablet);
  await button(page, 'Add table').click();
  await submit(page, 'Add table');
  await tile(page, 1).click();
  await button(page, 'Open table').click();
  await field(page, 'Game').selectOption({ label: "No-Limit Hold'em" });
  await field(page, 'Small blind').fill('2');
  await field(page, 'Big blind').fill('5');
  await field(page, 'Minimum buy-in').fill('200');
  await field(page, 'Maximum buy-in').fill('a lot');
  await pick(dialog(page), 'Dee', 'Dealer');
  await button(dialog(page), 'Open table').click();
  await field(page, 'Maximum buy-in').fill('500');
  await submit(page, 'Open table');
  await sees(page.locator('.felt'), 'NLH 2/5 €200 – €500 Dealer: Dee');

  await button(page, 'Edit').click();
  await field(page, 'Maximum buy-in').clear();
  await button(page, 'Someone other than Dee').click();
  await submit(page, 'Save');
  await sees(page.locator('.felt'), 'NLH 2/5 €200+');

  await button(page, 'Break table').click();
  await undo(page, 'Table 1 is breaking');
  await button(page, 'Close table').click();
  await button(page, 'Open table').click();
  await submit(page, 'Open table');
  await sees(page.locator('.felt'), 'NLH 2/5 €200+');

  await button(page, 'Close table').click();
  await button(page, 'Remove table').click();
  await page.waitForURL('/floor');
  await undo(page, 'Table 1 removed');
  await sees(tile(page, 1), 'Table 1 Closed');
});

scene('a suggestion to open a table is followed in one tap', async (house) => {
  const { server } = house;
  await setRules(server, { table_management: 'suggest', open_at_depth: 2 });
  const table = await openTable(server, 1, { max_players: 2 });
  await fill(server, table, 'Ana', 'Bo');
  await server.api('POST /api/v1/cash/tables', { table_number: 2 });
  await join(server, table.waitlist_id, 'Cy', 'Di');

  const page = await house.visit('/floor', tablet);
  await sees(cues(page), 'Open table 2 NLH 1/2 2 waiting');
  await cues(page).click();
  await sees(cues(page).locator('strong'), 'Cy', 'Di');
});

scene('forty tables fit a tablet, where the app opens on the floor', async (house) => {
  for (let number = 1; number <= 40; number++) await openTable(house.server, number);
  const page = await house.visit('/', tablet);
  await page.waitForURL('/floor');
  const last = await tile(page, 40).boundingBox();
  assert.ok(last && last.y + last.height <= tablet.viewport.height, JSON.stringify(last));
});

scene('a phone’s menu keeps what does not fit under More', async (house) => {
  await openTable(house.server, 1);
  const page = await house.visit('/floor');
  await link(page, 'Waitlists').waitFor();
  assert.equal(await link(page, 'Timeline').count(), 0);
  await button(page, 'More').click();
  await link(dialog(page), 'Timeline').click();
  await sees(page.getByRole('heading', { level: 1 }), 'Timeline');
  await sees(dialog(page));
});

scene('an auditor sees the floor and is offered nothing to change it', async (house) => {
  const table = await openTable(house.server, 1);
  await join(house.server, table.waitlist_id, 'Ana');
  const page = await house.visit('/floor', { ...tablet, role: 'auditor' });
  const offered = page.getByRole('main').getByRole('button', { disabled: false });
  for (const path of ['/floor', `/floor/tables/${table.id}`, '/waitlists', '/floor/activity']) {
    await page.goto(path);
    await page.getByText('Ana').first().waitFor();
    assert.equal(await offered.count(), 0, path);
  }
});
