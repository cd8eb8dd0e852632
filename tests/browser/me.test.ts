import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { scene, timedScene, type House } from './support/house';
import { headline, phoneOf, playerLink } from './support/lobby';
import { fill, join, openTable, playerNamed, seated, setRules, sit, stand } from './support/room';
import { button, card, dialog, field, link, rows, sees, submit } from './support/screen';

const figures = (within: Page) => within.locator('.figures > div');
const notes = (page: Page) => page.getByRole('note');

async function fullTable({ server }: House) {
  const table = await openTable(server, 7, { max_players: 2 });
  await fill(server, table, 'Bo Chen', 'Cy Young');
  return table;
}

/** Counts the notes that a page plays and the times it vibrates, from now on. */
async function listenTo(page: Page) {
  await page.evaluate(`{
    window.heard = { notes: 0, buzzes: 0 };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at); };
    navigator.vibrate = () => ++heard.buzzes > 0;
  }`);
  return () => page.evaluate<{ notes: number; buzzes: number }>('heard');
}

scene('a player lands in their own app, and signed out is sent to the desk', async (house) => {
  const path = await playerLink(house, 'Ana Lopes');
  const phone = await house.phone();
  for (const address of [path, '/players', path]) {
    await phone.goto(address);
    await phone.waitForURL('/me');
    await sees(
      phone.getByRole('navigation').getByRole('link'),
      'Tonight',
      'Wallet',
      'History',
      'Account',
    );
  }
  assert.equal(await phone.evaluate(() => 'serviceWorker' in navigator), false);

  await link(phone, 'Account').click();
  await button(phone, 'Sign out').click();
  await button(dialog(phone), 'Sign out').click();
  await sees(headline(phone), 'You are not signed in');
  assert.equal(await field(phone, 'Password').count(), 0);

  const another = await house.phone();
  for (const address of ['/me', path]) {
    await another.goto(address);
    await sees(headline(another), 'You are not signed in');
  }
  await button(another, 'Staff sign-in').click();
  await field(another, 'Password').waitFor();
});

scene('a player waits on two lists, moves up, and leaves one', async (house) => {
  const { server } = house;
  const table = await fullTable(house);
  const higher = await openTable(server, 8, { max_players: 2, small_blind: 200, big_blind: 500 });
  await fill(server, higher, 'Ed Moss', 'Flo Ray');
  await join(server, table.waitlist_id, 'Di Prince');
  const phone = await phoneOf(house, 'Ana Lopes');

  await button(phone, 'Join NLH 1/2').click();
  await button(phone, 'Join NLH 2/5').click();
  const mine = rows(phone, 'Your lists');
  await sees(mine, '2 NLH 1/2 1 player ahead of you Leave', '1 NLH 2/5 You are next Leave');

  await server.api('POST /api/v1/cash/waitlists/{waitlist_id}/remove', {
    waitlist_id: table.waitlist_id,
    player_id: await playerNamed(server, 'Di Prince'),
  });
  await sees(mine, '1 NLH 1/2 You are next Leave', '1 NLH 2/5 You are next Leave');

  await button(phone, 'Leave NLH 2/5').click();
  await submit(phone, 'Leave the list');
  await sees(
    rows(phone, 'Games'),
    "NLH 1/2 No-Limit Hold'em 1 table · full · 1 waiting On the list",
    "NLH 2/5 No-Limit Hold'em 1 table · full Join",
  );
});

timedScene('a call takes any screen, and rings until it is answered', async (house) => {
  const table = await fullTable(house);
  await join(house.server, table.waitlist_id, 'Ana Lopes');
  const phone = await house.phone();
  await phone.clock.install();
  await phone.goto(await playerLink(house, 'Ana Lopes'));
  const hint = button(phone, 'Tap here so that your call can sound.');
  await hint.waitFor();
  await link(phone, 'History').click();
  await hint.waitFor({ state: 'detached' });
  const heard = await listenTo(phone);

  await stand(house.server, table, 2);
  await card(phone, 'Your seat is ready').getByText('Table 7, seat 2').waitFor();
  assert.match(await phone.getByRole('timer').innerText(), /^(5:00|4:[345]\d)$/);
  await phone.waitForFunction('heard.notes >= 3 && heard.buzzes >= 1');
  await phone.clock.fastForward('01:00');
  await phone.waitForFunction('heard.notes >= 6 && heard.buzzes >= 2');
  await phone.getByRole('timer').getByText(/^3:/).waitFor();

  await button(phone, 'On my way').click();
  await card(phone, 'A seat is held for you').getByText('Table 7, seat 2').waitFor();
  const answered = await heard();
  await phone.clock.fastForward('01:00');
  assert.deepEqual(await heard(), answered);
});

scene('passing on a call keeps the place, and declining gives it up', async (house) => {
  const table = await fullTable(house);
  await join(house.server, table.waitlist_id, 'Ana Lopes');
  const phone = await phoneOf(house, 'Ana Lopes');
  await stand(house.server, table, 1);
  await button(phone, 'Pass, and keep my place').click();
  await sees(rows(phone, 'Your lists'), '1 NLH 1/2 You are next Leave');

  await stand(house.server, table, 2);
  await button(phone, 'Leave the list').click();
  await sees(rows(phone, 'Games'), "NLH 1/2 No-Limit Hold'em 1 table · 2 seats free Join");
});

timedScene('a missed call is told, until the player joins again', async (house) => {
  const table = await fullTable(house);
  await join(house.server, table.waitlist_id, 'Ana Lopes', 'Di Prince');
  const phone = await phoneOf(house, 'Ana Lopes');
  await stand(house.server, table, 1);
  await sees(headline(phone), 'Your seat is ready');

  await house.server.wait(6);
  await notes(phone)
    .getByText(/^You missed your call for NLH 1\/2 at \d\d:\d\d\./)
    .waitFor();
  await button(phone, 'Join NLH 1/2').click();
  await sees(rows(phone, 'Your lists'), '2 NLH 1/2 1 player ahead of you Leave');
  await sees(notes(phone));
});

scene('a player at a must-move table is told when to move', async (house) => {
  const main = await fullTable(house);
  const feeder = await openTable(house.server, 8, { must_move_for: main.id });
  await sit(house.server, feeder, 1, 'Ana Lopes');
  const phone = await phoneOf(house, 'Ana Lopes');
  await card(phone, 'Your seat').waitFor();
  await link(phone, 'Account').click();
  const heard = await listenTo(phone);

  await stand(house.server, main, 2);
  await card(phone, 'Time to move').getByText('Table 7, seat 2').waitFor();
  assert.equal((await heard()).buzzes, 1);
});

scene('a seat change is asked for, withdrawn, declined and taken', async (house) => {
  const table = await openTable(house.server, 7, { max_players: 3 });
  await fill(house.server, table, 'Ana Lopes', 'Bo Chen', 'Cy Young');
  const phone = await phoneOf(house, 'Ana Lopes');

  await button(phone, 'Change seat').click();
  await field(phone, '3').check();
  await submit(phone, 'Ask for it');
  await sees(notes(phone), 'You asked for seat 3 at table 7.');
  await button(phone, 'Withdraw request').click();
  await button(phone, 'Change seat').click();
  await submit(phone, 'Ask for it');

  await stand(house.server, table, 2);
  await button(phone, 'Stay where I am').click();
  await sees(notes(phone), 'You asked for any seat at table 7.');
  await stand(house.server, table, 3);
  await button(phone, 'Take it').click();
  await sees(figures(phone).nth(1), 'Seat 3');
  assert.deepEqual(await seated(house.server, table), [null, null, 'Ana Lopes']);
});

timedScene('a player leaves the table, and finds the night in their history', async (house) => {
  const { server } = house;
  const session_id = await sit(server, await openTable(server, 7), 4, 'Ana Lopes', 15_000);
  await server.wait(95);
  const phone = await phoneOf(house, 'Ana Lopes');
  await sees(figures(phone), 'Table 7', 'Seat 4', 'Time 1 h 35', 'Total in €150.00');

  await button(phone, 'Leave table').click();
  await submit(phone, 'Give up my seat');
  await link(phone, 'History').click();
  const result = rows(phone, 'Sessions').locator('.item-figures');
  await sees(result, 'No cash-out In for €150.00');

  await server.api('POST /api/v1/cash/sessions/{session_id}/cashout', { session_id, amount: 9050 });
  await phone.reload();
  await sees(result, '−€59.50 In for €150.00');
  await sees(
    figures(phone),
    'Sessions 1',
    'Time played 1 h 35',
    'Average session 1 h 35',
    'Bought in €150.00',
    'Cashed out €90.50',
    'Net −€59.50',
    "Most played No-Limit Hold'em",
  );
});

timedScene('a room that tracks no money shows none, in the player’s language', async (house) => {
  await setRules(house.server, { track_money: false });
  await sit(house.server, await openTable(house.server, 7), 4, 'Ana Lopes', null);
  const phone = await phoneOf(house, 'Ana Lopes', { locale: 'pt-BR' });
  await sees(figures(phone), 'Mesa 7', 'Lugar 4', 'Tempo 0 min');
  await button(phone, /^(Ajustes|Configurações)$/).click();
  await field(phone, 'Español').click();
  await sees(figures(phone), 'Mesa 7', 'Asiento 4', 'Tiempo 0 min');
});

timedScene('self-exclusion needs a term and a promise, and then holds', async (house) => {
  const { server } = house;
  const table = await fullTable(house);
  await join(server, table.waitlist_id, 'Ana Lopes');
  const phone = await phoneOf(house, 'Ana Lopes');
  await link(phone, 'Account').click();
  await button(phone, 'Exclude myself…').click();

  const understood = field(phone, /^I understand/);
  await field(phone, 'For good').check();
  await understood.check();
  await field(phone, '7 days').check();
  assert.ok(await button(phone, 'Exclude me').isDisabled());
  await understood.check();
  await submit(phone, 'Exclude me');

  await link(phone, 'Tonight').click();
  await notes(phone)
    .getByText(/^You are self-excluded until/)
    .waitFor();
  await sees(rows(phone, 'Games'), "NLH 1/2 No-Limit Hold'em 1 table · full");
  await server.wait(7 * 24 * 60 - 5);
  await assert.rejects(join(server, table.waitlist_id, 'Ana Lopes'), /excluded/);
  await server.wait(10);
  await join(server, table.waitlist_id, 'Ana Lopes');
});
