import type { formats } from '@api';
import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import { place, said, undo } from './support/floor';
import { scene } from './support/house';
import { playerNamed, tablet } from './support/room';
import { button, card, dialog, field, link, rows, sees, submit } from './support/screen';
import { addTournament, startTournament } from './support/tournament';

const anyTime = { fee: null, most: null, from_level: null, until_level: null, breaks_only: false };
const knockout: formats.Pricing = {
  buy_in: 5000,
  fee: 500,
  bounty: 2000,
  bounty_mode: 'progressive',
  max_reentries: 1,
  late_registration_level: null,
  late_registration_minutes: null,
  rebuy: { ...anyTime, price: 5000, chips: 10_000, max_stack: 10_000 },
  addon: { ...anyTime, price: 2000, chips: 5000, max_stack: null },
};

const action = (page: Page, name: string) =>
  button(page.getByRole('group', { name: 'Actions' }), name);
const pick = (page: Page, name: string) => button(dialog(page), new RegExp(`^${name} `));
const column = (page: Page, nth: number) => page.locator(`tbody td:nth-child(${nth})`);
const figure = (page: Page, label: string) =>
  page.locator('.entries > div', { has: page.getByText(label, { exact: true }) }).locator('dd');

/** Everything in the open dialog, or else on the page, that is too small for a finger. */
function smallTargets(page: Page) {
  return page.evaluate(() => {
    const within = document.querySelector('dialog') ?? document.querySelector('main');
    return [...(within?.querySelectorAll('a, button, input, select') ?? [])]
      .map((target) => (target.matches('[type=checkbox]') && target.closest('label')) || target)
      .filter((target) => {
        const { width, height } = target.getBoundingClientRect();
        return Math.min(width, height) < 48;
      })
      .map((target) => target.outerHTML);
  });
}

/** Taps each in turn, having measured every target that is on offer beside it. */
async function taps(page: Page, ...targets: Locator[]) {
  for (const target of targets) {
    await target.waitFor();
    assert.deepEqual(await smallTargets(page), []);
    await target.tap();
  }
}

scene('a bust takes five taps with its hitman, and a rebuy two, all of 48 px', async (house) => {
  const friday = await startTournament(house.server, 12, { pricing: knockout });
  const page = await house.visit(friday.path, { ...tablet, role: 'operator' });
  await link(page, 'Ana').waitFor();

  await taps(
    page,
    action(page, 'Bust'),
    pick(page, 'Table 2'),
    place(page, 1),
    button(page, 'Confirm bust'),
    place(page, 2),
  );
  const told = 'Bo busted in 12th place · Di wins a bounty of €10.00';
  await sees(said(page), told);
  await sees(
    page
      .locator('tr', { has: link(page, 'Di') })
      .locator('td')
      .nth(3),
    '€30.00',
  );
  const { bounty, bounty_won } = await friday.player('Di');
  assert.deepEqual({ bounty, bounty_won }, { bounty: 3000, bounty_won: 1000 });
  await undo(page, told);
  assert.equal((await friday.player('Bo')).status, 'active');

  await action(page, 'Rebuy').tap();
  await taps(page, pick(page, 'Cy'), button(page, 'Confirm · €50.00'));
  await sees(said(page), 'Cy · Rebuy €50.00');
  assert.equal((await friday.player('Cy')).chips, 20_000);

  // Cy is over the limit, until the desk says what is left.
  await action(page, 'Rebuy').tap();
  await pick(page, 'Di').waitFor();
  assert.equal(await pick(page, 'Cy').count(), 0);
  await field(page, /^Also those/).check();
  await pick(page, 'Cy').tap();
  assert.ok(await button(page, 'Confirm · €50.00').isDisabled());
  await field(page, 'Chips they have now').fill('0');
  await submit(page, 'Confirm · €50.00');
  assert.equal((await friday.player('Cy')).chips, 10_000);
});

scene(
  'players are bought in, at the drawn seat or another, and late by override',
  async (house) => {
    const chips = { starting_chips: 10_000, early_bonus: null, punctuality_bonus: 500 };
    const friday = await addTournament(house.server, 0, { chips });
    await playerNamed(house.server, 'Bo');
    const page = await house.visit(friday.path, { role: 'manager' });
    await action(page, 'Buy in').click();
    await field(dialog(page), 'Search').fill('<b>Ana</b>');
    await button(page, 'New player: <b>Ana</b>').click();
    await sees(figure(page, 'Includes punctuality bonus'), '500');
    const drawn = await dialog(page).getByRole('img').getAttribute('aria-label');
    await field(page, 'Card').check();
    await submit(page, 'Confirm buy-in · €55.00');
    await sees(said(page), `<b>Ana</b> · Entry €55.00 · ${drawn}`);
    await button(page, 'Receipt').click();
    assert.match(await dialog(page).innerText(), /Entry #1\s+<b>Ana<\/b>[^]*10,500[^]*Card/);
    await button(dialog(page), 'Close').click();

    await house.server.api('PUT /api/v1/tournaments/{tournament_id}', {
      ...friday.key,
      registration_closed: true,
    });
    const free = (await friday.player('<b>Ana</b>')).seat?.seat === 6 ? 5 : 6;
    await action(page, 'Buy in').click();
    await field(dialog(page), 'Search').fill('bo');
    await button(page, 'Bo No tournament yet').click();
    await button(page, 'Change seat').click();
    await place(page, free).click();
    assert.ok(await button(page, /^Confirm buy-in/).isDisabled());
    await field(page, 'Reason').fill('Stuck in traffic');
    await submit(page, /^Confirm buy-in/);
    await undo(page, `Bo · Entry €55.00 · Table 1, seat ${free}`);
    await sees(column(page, 1), '<b>Ana</b>');
  },
);

scene('two bust on one hand, to joint hitmen, and a table breaks', async (house) => {
  const friday = await startTournament(house.server, 8, { pricing: knockout });
  const page = await house.visit(friday.path, tablet);
  await button(page, 'Bust: Ana').tap();
  await button(page, 'Another on this hand').tap();
  await button(page, 'List').tap();
  await place(page, 2).tap();
  await field(page, 'Starting stack of Ana').fill('900');
  await field(page, 'Starting stack of Cy').fill('400');
  await button(page, 'Confirm bust').tap();
  await field(page, /^Split pot/).check();
  assert.equal(await button(page, 'Skip').count(), 0);
  await place(page, 3).tap();
  await place(page, 4).tap();
  await button(page, 'Credit Ed, Gus').tap();
  await page.getByRole('heading', { name: 'Who knocked out Cy?' }).waitFor();
  await button(page, 'Other').tap();
  await pick(page, 'Bo').tap();

  await sees(
    said(page),
    'Ana busted in 7th place · Cy busted in 8th place · Ed wins a bounty of €5.00 · ' +
      'Gus wins a bounty of €5.00 · Bo wins a bounty of €10.00',
  );
  assert.match(await card(page, 'New seats').innerText(), /Table 2, seat \d → Table 1, seat \d/);
  await field(page, 'Busted').check();
  await sees(column(page, 4), 'Ed, Gus', 'Bo');

  const touch = await page.context().newCDPSession(page);
  const y = ((await link(page, 'Cy').boundingBox())?.y ?? 0) + 20;
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: 600, y }],
  });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 450, y }] });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.getByText('Bo loses a bounty of €10.00, and owes it back if it was paid.').waitFor();
  await submit(page, 'Undo bust');
  await sees(said(page), 'Back in: Ana, Cy');
  assert.equal((await friday.view()).remaining, 8);
});

scene('add-on all charges those who said yes, or nobody', async (house) => {
  const friday = await startTournament(house.server, 3, { pricing: knockout });
  const page = await house.visit(friday.path, { role: 'operator' });
  const answer = (name: string, how: string) =>
    field(page.getByRole('group', { name, exact: true }), how).check();
  await action(page, 'Add-on').click();
  await button(page, 'Add-on all').click();
  await answer('Ana', 'Cash');
  await answer('Cy', 'Wallet');
  await page.mouse.click(2, 2); // A stray tap outside loses nothing.
  await button(page, 'Charge 2 players · €40.00').click();
  await page.getByText('Nobody was charged, because Cy was refused.').waitFor();
  await answer('Cy', 'Card');
  await submit(page, 'Charge 2 players · €40.00');
  await sees(column(page, 3), '15,000', '10,000', '15,000');
  await undo(page, '2 add-ons sold for €40.00');
  await sees(column(page, 3), '10,000', '10,000', '10,000');
});

scene('a player’s detail corrects, pays, collects and refunds', async (house) => {
  const friday = await startTournament(house.server, 4, { pricing: knockout });
  await friday.bust('Ana', 'Bo');
  const page = await house.visit(`${friday.path}?show=all`, tablet);
  await link(page, 'Bo').tap();
  await button(page, 'Pay').waitFor();
  assert.equal(await button(page, 'Unregister').count(), 0, 'his knockout stands');
  await button(page, 'Pay').tap();
  await submit(page, 'Pay €10.00');
  await sees(figure(page, 'Paid'), '€10.00');

  await page.goBack();
  await link(page, 'Ana').tap();
  await button(page, 'Correct hitman').tap();
  await pick(page, 'Cy').tap();
  await sees(figure(page, 'Hitman'), 'Cy');
  await button(page, 'Re-enter').tap();
  await submit(page, 'Confirm buy-in · €75.00');
  await button(page, 'Count chips').tap();
  await field(page, 'Chips counted').fill('7500');
  await submit(page, 'Save');
  await button(page, 'Rebuy').tap();
  await submit(page, 'Confirm · €50.00');
  await sees(figure(page, 'Net'), '−€200.00');
  assert.deepEqual(await smallTargets(page), []);
  await button(page, 'Unregister').tap();
  await submit(page, 'Refund €125.00');
  await sees(figure(page, 'Net'), '−€75.00');

  await page.goBack();
  await link(page, 'Bo').tap();
  await sees(figure(page, 'Owed back'), '€10.00');
  await button(page, 'Collect').waitFor();
  await button(rows(page, 'History').filter({ hasText: 'Paid €10.00' }), 'Void').tap();
  await sees(figure(page, 'Owed back'));

  const auditor = await house.visit(friday.path, { role: 'auditor' });
  await link(auditor, 'Bo').click();
  await card(auditor, 'History').waitFor();
  await sees(auditor.getByRole('main').getByRole('button'), 'Receipt');
});

scene(
  'undoing the last bust reopens play, and the prize that was paid is owed back',
  async (house) => {
    const friday = await startTournament(house.server, 5, { pricing: knockout });
    for (const name of ['Cy', 'Di', 'Ed']) await friday.bust(name, 'Bo');
    await friday.bust('Bo', 'Ana');
    const { player_id, prize } = await friday.player('Bo');
    await house.server.api('POST /api/v1/tournaments/{tournament_id}/payouts', {
      ...friday.key,
      player_id,
    });
    const page = await house.visit(`${friday.path}/players/${player_id}`, tablet);
    const paid = `€${(prize / 100).toFixed(2)}`;

    await button(page, 'Undo bust').tap();
    await sees(
      dialog(page).getByRole('note'),
      `Bo has been paid a prize of ${paid}, and may then owe it back.`,
    );
    await submit(page, 'Undo bust');
    await sees(figure(page, 'Owed back'), paid);
    await sees(figure(page, 'Bounties won'), '€30.00');
    assert.equal((await friday.view()).status, 'running');
  },
);

scene('the desk sees who is in, who can re-enter and who no longer can', async (house) => {
  const friday = await startTournament(house.server, 4, { pricing: knockout });
  await friday.bust('Ana', 'Cy');
  await friday.enter('Ana');
  await friday.bust('Ana', 'Cy');
  await friday.bust('Bo', 'Cy');
  const page = await house.visit(friday.path, { ...tablet, role: 'operator' });
  await action(page, 'Buy in').tap();
  await button(page, 'Ana Busted').waitFor();
  await button(page, 'Bo Busted · Re-enter').waitFor();

  await field(dialog(page), 'Search').fill('cy');
  assert.ok(await button(page, 'Cy Already in').isDisabled());
  await field(dialog(page), 'Search').fill('bo');
  await button(page, 'Bo Busted · Re-enter').tap();
  await submit(page, 'Confirm buy-in · €75.00');
  assert.equal((await friday.player('Bo')).entries, 2);
});

scene('someone who finds the tournament full waits as an alternate', async (house) => {
  const friday = await startTournament(house.server, 3, { max_seats: 3 });
  await playerNamed(house.server, 'Zoe');
  const page = await house.visit(friday.path, { role: 'operator' });
  await action(page, 'Buy in').click();
  await field(dialog(page), 'Search').fill('zoe');
  await field(dialog(page), 'Search').press('Enter');
  await page.getByText('They will be an alternate').waitFor();
  assert.equal(await button(page, 'Change seat').count(), 0);
  await submit(page, /^Confirm buy-in/);
  assert.equal((await friday.player('Zoe')).status, 'alternate');

  await button(page, 'Bust: Ana').click();
  await button(page, 'Confirm bust').click();
  await button(page, 'Skip').click();
  await sees(said(page), 'Ana busted in 4th place');
  await sees(page.getByRole('note'), '1 waiting for a seat. Go to the tables');
});
