import assert from 'node:assert/strict';
import { atSeat, cues, entry, names, pick, said, undo } from './support/floor';
import { scene, timedScene } from './support/house';
import {
  fill,
  join,
  openTable,
  playerNamed,
  seated,
  setRules,
  stand,
  tablet,
} from './support/room';
import { button, card, dialog, field, link, sees, submit } from './support/screen';

scene('a player joins several lists at once, and one Undo takes them off all', async (house) => {
  const page = await house.visit('/waitlists', tablet);
  await button(page, 'Open a list').click();
  await field(page, 'Game').selectOption({ label: "No-Limit Hold'em" });
  await field(page, 'Any stakes').check();
  await submit(page, 'Open a list');
  await button(page, 'Open a list').click();
  await field(page, 'Game').selectOption({ label: "No-Limit Hold'em" });
  await field(page, 'Small blind').fill('5');
  await field(page, 'Big blind').fill('10');
  await submit(page, 'Open a list');

  await button(page, 'Add to NLH 5/10').click();
  await pick(dialog(page), 'Ana');
  await field(dialog(page), 'NLH any').check();
  await submit(page, 'Add to list');
  await sees(page.locator('.entry strong'), 'Ana', 'Ana');
  await undo(page, 'Ana is on the list for NLH 5/10, NLH any');
  await sees(page.locator('.entry strong'));

  await button(card(page, 'NLH any'), 'Close list').click();
  await sees(page.getByRole('heading', { level: 2 }), 'NLH 5/10');
});

scene('calls are made in turn or out of it, and answered', async (house) => {
  await setRules(house.server, { auto_call: false });
  const table = await openTable(house.server, 1, { max_players: 2 });
  await join(house.server, table.waitlist_id, 'Ana', 'Bo', 'Cy', 'Di');
  const page = await house.visit('/waitlists');
  const called = cues(page).locator('strong');

  await button(page, 'Call next').click();
  await sees(called, 'Ana');
  await entry(page, 'NLH 1/2', 'Cy').click();
  assert.ok(await button(page, 'Call out of order').isDisabled());
  await field(page, 'Reason').fill('Bo is parking');
  await submit(page, 'Call out of order');
  await sees(called, 'Ana', 'Cy');

  await entry(page, 'NLH 1/2', 'Ana').click();
  await submit(page, 'On my way');
  assert.match(await entry(page, 'NLH 1/2', 'Ana').innerText(), /On the way 1[45]:/);
  await entry(page, 'NLH 1/2', 'Cy').click();
  await submit(page, 'Pass');
  await sees(called, 'Ana');
  await entry(page, 'NLH 1/2', 'Ana').click();
  await submit(page, 'Decline');
  await entry(page, 'NLH 1/2', 'Bo').click();
  await submit(page, 'Remove from list');
  await sees(names(page, 'NLH 1/2'), 'Cy', 'Di');
  await undo(page, 'Bo is off the list');
  await sees(names(page, 'NLH 1/2'), 'Bo', 'Cy', 'Di');
});

timedScene('a player who missed their call is given their place back', async (house) => {
  const table = await openTable(house.server, 1, { max_players: 2 });
  await fill(house.server, table, 'Ana');
  await join(house.server, table.waitlist_id, 'Bo', 'Cy', 'Di');
  const page = await house.visit('/waitlists', tablet);
  await house.server.wait(6);
  await sees(names(page, 'NLH 1/2'), 'Cy', 'Di');
  await button(page, 'Restore').click();
  await sees(names(page, 'NLH 1/2'), 'Bo', 'Cy', 'Di');
});

scene('a barred player joins a list only by a manager’s override', async (house) => {
  await setRules(house.server, { enforce_bars: true });
  await openTable(house.server, 1);
  const player_id = await playerNamed(house.server, 'Ana');
  await house.server.api('POST /api/v1/players/{player_id}/bar', { player_id, reason: 'Rude' });
  const page = await house.visit('/waitlists', { ...tablet, role: 'manager' });
  await button(page, 'Add to list').click();
  await pick(dialog(page), 'Ana');
  await button(dialog(page), 'Add to list').click();
  await field(page, 'Reason').fill('Apologised');
  await button(page, 'Override').click();
  await sees(dialog(page));
  await sees(names(page, 'NLH 1/2'), 'Ana');
});

scene('a seat change is asked for, declined once and then taken', async (house) => {
  const table = await openTable(house.server, 1, { max_players: 3 });
  await fill(house.server, table, 'Ana', 'Bo', 'Cy');
  const page = await house.visit(`/floor/tables/${table.id}`, tablet);
  await atSeat(page, 1, 'Request seat change');
  await submit(page, 'Request seat change');
  await link(page, 'Waitlists').click();

  await stand(house.server, table, 2);
  await entry(page, 'Seat changes', 'Table 1, seat 2').click();
  await submit(page, 'Decline this seat');
  await stand(house.server, table, 3);
  await entry(page, 'Seat changes', 'Table 1, seat 3').click();
  await button(page, 'Move now').click();
  await sees(said(page), 'Ana changed seats');
  assert.deepEqual(await seated(house.server, table), [null, null, 'Ana']);
});
