import assert from 'node:assert/strict';
import { atSeat, cues, pick, place, said, tile, undo } from './support/floor';
import { scene, timedScene } from './support/house';
import { fill, openTable, playerNamed, seated, setRules, sit, stand, tablet } from './support/room';
import { button, card, dialog, field, link, rows, sees, submit } from './support/screen';

scene('a new player sits, rebuys, steps away and cashes out', async (house) => {
  const table = await openTable(house.server, 1, { max_players: 2 });
  const page = await house.visit(`/floor/tables/${table.id}`, { role: 'operator' });
  await atSeat(page, 2);
  await pick(dialog(page), '<b>Ana</b>');
  await button(page, 'Other amount, or brought chips').click();
  await field(page, 'Amount').fill('150,50');
  await field(page, 'Brought chips').check();
  await submit(page, 'Seat player');
  await atSeat(page, 2, 'Rebuy', '€100');
  await sees(place(page, 2), 'Seat 2 <b>Ana</b> €250.50');

  await atSeat(page, 2, 'Away');
  await sees(place(page, 2), 'Seat 2 <b>Ana</b> Away 0 min');
  await atSeat(page, 2, 'Back at the table');
  await atSeat(page, 2, 'Cash out');
  await field(page, 'Amount').fill('40');
  await submit(page, 'Cash out');
  await sees(place(page, 2), 'Seat 2 Free');
  // Only the rebuy and the cash-out were in cash.
  assert.equal((await house.server.api('GET /api/v1/cash/cage', {})).cash, 6000);

  await undo(page, '<b>Ana</b> cashed out €40.00');
  await sees(place(page, 2), 'Seat 2 <b>Ana</b> €250.50');
});

scene('a seat is reserved and released', async (house) => {
  const table = await openTable(house.server, 1);
  const page = await house.visit(`/floor/tables/${table.id}`, tablet);
  await atSeat(page, 3);
  await pick(dialog(page), 'Ana');
  await submit(page, 'Reserve for Ana');
  assert.match(await place(page, 3).innerText(), /Ana\s+Reserved 1[45]:\d\d/);
  await atSeat(page, 3, 'Release seat');
  await sees(place(page, 3), 'Seat 3 Free');
});

scene('a player is moved by one tap and then another, to any table', async (house) => {
  const here = await openTable(house.server, 1, { max_players: 3 });
  const there = await openTable(house.server, 2, { max_players: 2 });
  await fill(house.server, here, 'Ana', 'Bo');
  const page = await house.visit(`/floor/tables/${here.id}`, tablet);
  await atSeat(page, 1);
  await link(page, 'Move').click();
  await card(page, 'Tap a free seat for Ana').waitFor();
  assert.ok(await place(page, 2).isDisabled());
  await place(page, 3).click();
  await sees(said(page), 'Ana moved · Table 1, seat 3');
  await sees(card(page, 'Tap a free seat for Ana'));

  await atSeat(page, 2);
  await link(page, 'Move').click();
  await link(page, 'Table 2 NLH 1/2').click();
  await sees(page.getByRole('heading', { level: 1 }), 'Table 2');
  await place(page, 2).click();
  await sees(said(page), 'Bo moved · Table 2, seat 2');
  assert.deepEqual(await seated(house.server, here), [null, null, 'Ana']);
  assert.deepEqual(await seated(house.server, there), [null, 'Bo']);
});

scene('a house rule gives its limit, and only a manager can override it', async (house) => {
  const { server } = house;
  await setRules(server, { return_minutes: 60 });
  const table = await openTable(server, 1, { max_players: 2 });
  await sit(server, table, 1, 'Ana');
  await stand(server, table, 1, 75_000);

  async function sitShort(role: 'operator' | 'manager') {
    const page = await house.visit(`/floor/tables/${table.id}`, { ...tablet, role });
    await atSeat(page, 1);
    await pick(dialog(page), 'Ana');
    await button(page, '€100').click();
    const rule = page.getByRole('dialog', { name: 'House rule' });
    assert.match(await rule.getByRole('alert').innerText(), /at least €750\.00/);
    return { page, rule };
  }

  const operator = await sitShort('operator');
  assert.equal(await button(operator.rule, 'Override').count(), 0);
  await button(operator.rule, 'Close').click();
  assert.match(await operator.page.getByRole('alert').innerText(), /must bring back/);

  const { page, rule } = await sitShort('manager');
  await field(rule, 'Reason').fill('Paid a debt with it');
  await button(rule, 'Override').click();
  await sees(dialog(page));
  assert.deepEqual(await seated(server, table), ['Ana', null]);
  const { events } = await server.api('GET /api/v1/events', { kind: 'cash.rule_overridden' });
  assert.match(JSON.stringify(events), /Paid a debt with it/);
});

scene('nobody is offered a way round a self-exclusion', async (house) => {
  const table = await openTable(house.server, 1);
  const player_id = await playerNamed(house.server, 'Ana');
  await house.server.api('POST /api/v1/players/{player_id}/self-exclusion', { player_id });
  const page = await house.visit(`/floor/tables/${table.id}`, tablet);
  await atSeat(page, 1);
  await pick(dialog(page), 'Ana');
  await button(page, '€100').click();
  assert.match(await page.getByRole('alert').innerText(), /excluded/);
  assert.equal(await button(page, 'Override').count(), 0);
});

timedScene('a seat away too long is flagged, until a manager excuses it', async (house) => {
  await setRules(house.server, { away_minutes: 10 });
  const table = await openTable(house.server, 1);
  await fill(house.server, table, 'Ana');
  const page = await house.visit(`/floor/tables/${table.id}`, { role: 'manager' });
  await atSeat(page, 1, 'Away');
  await sees(said(page), 'Ana is away');
  await link(page, 'Floor').click();
  await house.server.wait(11);
  const flag = tile(page, 1).getByRole('img', { name: 'Away too long' });
  await flag.waitFor();

  await cues(page).click();
  await button(page, 'Excuse absence').click();
  await field(page, 'Reason').fill('At dinner');
  await submit(page, 'Excuse absence');
  await sees(flag);
  const { events } = await house.server.api('GET /api/v1/events', { kind: 'cash.rule_overridden' });
  assert.match(JSON.stringify(events), /At dinner/);
});

scene('hands are entered one after another, and taken back', async (house) => {
  const { id: rake_id } = await house.server.api('POST /api/v1/cash/rake-structures', {
    name: 'Five to ten',
    type: 'percentage',
    percentage: 0.05,
    cap: 1000,
  });
  const table = await openTable(house.server, 1, { rake_id });
  await fill(house.server, table, 'Ana', 'Bo');
  const page = await house.visit(`/floor/tables/${table.id}`, tablet);
  const rakes = rows(page, 'Recent rake').locator('.amount');

  await field(page, 'Pot').fill('80');
  await page.keyboard.press('Enter');
  await sees(said(page), 'Rake €4.00 from a pot of €80.00');
  await sees(page.locator('form [aria-busy=true]'));
  await page.keyboard.type('60');
  await field(page, 'Saw a flop').uncheck();
  await button(page, 'Enter hand').click();
  await sees(rakes, '€0.00', '€4.00');

  await house.server.api('POST /api/v1/cash/tables/{table_id}/hands', {
    table_id: table.id,
    pot: 90_000,
  });
  await sees(rakes, '€10.00', '€0.00', '€4.00');
  await button(rows(page, 'Recent rake').last(), 'Undo').click();
  await sees(rakes, '€10.00', '€0.00');
});
