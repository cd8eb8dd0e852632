import assert from 'node:assert/strict';
import { atSeat } from './support/floor';
import { scene } from './support/house';
import { fill, openTable, playerNamed, seated, sit, stand, tablet } from './support/room';
import { button, field, link, rows, sees, submit } from './support/screen';

scene('a cash-out is entered after the player has left, and voided', async (house) => {
  const table = await openTable(house.server, 1);
  await fill(house.server, table, 'Ana', 'Bo');
  const page = await house.visit(`/floor/tables/${table.id}`, tablet);
  await atSeat(page, 1, 'Stand up, cash out later');
  await link(page, 'Sessions').click();
  await sees(page.locator('a.item strong'), 'Bo');
  await sit(house.server, table, 3, 'Cy');
  await sees(page.locator('a.item strong'), 'Cy', 'Bo');

  await page.goto(`/sessions?player=${await playerNamed(house.server, 'Ana')}`);
  await sees(page.locator('a.item .badge'), 'No cash-out yet');
  await page.locator('a.item').click();
  await button(page, 'Cash out').click();
  await field(page, 'Amount').fill('0');
  await submit(page, 'Cash out');
  const slips = rows(page, 'Buy-ins and cash-out');
  await sees(slips.locator('.amount'), '€100.00', '€0.00');
  await sees(page.locator('dd .loss'), '−€100.00');

  await button(slips.last(), 'Void').click();
  await submit(page, 'Void');
  await sees(page.locator('.badge'), 'No cash-out yet');
});

scene('a manager adds a missed buy-in to a session that has ended', async (house) => {
  const table = await openTable(house.server, 1);
  const session = await sit(house.server, table, 1, 'Ana');
  await stand(house.server, table, 1);
  const page = await house.visit(`/sessions/${session}`, { role: 'manager' });
  await button(page, 'Add a missed buy-in').click();
  await field(page, 'Amount').fill('50');
  await field(page, 'Reason').fill('Slip found under the tray');
  await submit(page, 'Override');
  await sees(rows(page, 'Buy-ins and cash-out').locator('.amount'), '€100.00', '€50.00');
});

scene('recent activity and the timeline undo a whole command', async (house) => {
  const table = await openTable(house.server, 1, { max_players: 2 });
  await fill(house.server, table, 'Ana', 'Bo');
  const page = await house.visit('/floor', tablet);
  await link(page, 'Activity').click();
  const deed = page.getByRole('listitem').filter({ hasText: 'Ana sat' });
  assert.match(await deed.innerText(), /Ana bought in for €100\.00/);
  await button(deed, 'Undo').click();
  await sees(button(deed, 'Undo'));
  assert.deepEqual(await seated(house.server, table), [null, 'Bo']);

  await page.goto('/timeline');
  await page.getByText('Bo bought in').click();
  await sees(page.locator('td', { hasText: 'in chips' }), '€100.00 in chips', '€100.00 in chips');
  await button(page, 'Undo').click();
  await sees(button(page.getByRole('main'), 'Undo'));
  assert.deepEqual(await seated(house.server, table), [null, null]);
});
