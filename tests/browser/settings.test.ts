import assert from 'node:assert/strict';
import { scene } from './support/house';
import { openTable, tablet } from './support/room';
import { button, card, field, link, sees, submit, toast } from './support/screen';

scene('a manager changes the house rules one by one, with undo', async (house) => {
  const page = await house.visit('/settings', { role: 'manager' });
  const settings = () => house.server.api('GET /api/v1/cash/settings', {});

  await button(page, 'Keep barred players out: Off').click();
  await button(page, 'Bring chips back: Off').click();
  await field(page, 'Minutes (0 is off)').fill('90');
  await submit(page, 'Save');
  await button(page, 'Open and break tables: Suggest it').click();
  await field(page, 'Automatically').check();
  await submit(page, 'Save');
  await button(page, 'Large cash threshold: €10,000').click();
  await field(page, 'Amount').fill('2000');
  await submit(page, 'Save');
  const { enforce_bars, return_minutes, table_management, cash_threshold } = await settings();
  assert.deepEqual(
    [enforce_bars, return_minutes, table_management, cash_threshold],
    [true, 90, 'automatic', 200_000],
  );

  await button(page, 'Undo').click();
  await sees(toast(page), 'Undone');
  assert.equal((await settings()).cash_threshold, 1_000_000);
});

scene('an operator reads the settings, and is offered no change', async (house) => {
  await house.server.api('POST /api/v1/displays', { name: 'Bar' });
  const page = await house.visit('/settings', { role: 'operator' });
  const buttons = page.locator('main').getByRole('button');
  await sees(card(page, 'Waitlists').locator('strong'), 'On', '5 min', '15 min', 'Off', 'Off');
  await sees(buttons);
  for (const [tab, text] of [
    ['Game types', 'Pot-Limit Omaha'],
    ['Devices', 'Bar'],
  ] as const) {
    await link(page, tab).click();
    await page.getByText(text, { exact: true }).waitFor();
    await sees(buttons);
  }
});

scene('a game type is added, and a built-in one is changed and retired', async (house) => {
  const page = await house.visit('/settings/games', { role: 'manager', ...tablet });
  const row = (name: string) => page.getByRole('listitem', { name, exact: true });

  await button(page, 'New game type').click();
  await field(page, 'Name').fill('Big O');
  await field(page, 'Short name').fill('BigO');
  await field(page, 'Variant').selectOption('Omaha hi-lo');
  await field(page, 'Betting').selectOption('Pot limit');
  await field(page, 'Seats').fill('8');
  await submit(page, 'Save');
  await sees(row('Big O'), 'Big O BigO · Omaha hi-lo · Pot limit · 8 seats Retire');

  await button(row('Razz'), 'Edit game type').click();
  await field(page, 'Seats').fill('7');
  await submit(page, 'Save');
  await button(row('Razz'), 'Retire').click();
  await sees(
    card(page, 'Retired').getByRole('listitem'),
    'Razz Razz · Razz · Fixed limit · 7 seats Bring back',
  );
  await button(page, 'Undo').click();
  await sees(card(page, 'Retired'));
});

scene(
  'a rake structure takes only the terms of its type, and becomes the usual one',
  async (house) => {
    const page = await house.visit('/settings/rake', { role: 'manager' });
    await button(page, 'New rake structure').click();
    await field(page, 'Name').fill('House');
    await field(page, 'Percent of the pot').fill('4,1');
    await field(page, 'Cap (optional)').fill('10');
    await field(page, 'In chips of (optional)').fill('0.50');
    await button(page, 'Add a cap for fewer players').click();
    await field(page, 'Players, up to').fill('4');
    await field(page, 'Cap').fill('3');
    await field(page, 'Jackpot drop (optional)').fill('1');
    await submit(page, 'Save');

    await button(page, 'New rake structure').click();
    await field(page, 'Name').fill('Hourly');
    await field(page, 'Percent of the pot').fill('5');
    await field(page, 'Time').check();
    await field(page, 'Each player pays').fill('12');
    await field(page, 'Every (minutes)').fill('60');
    await submit(page, 'Save');
    await sees(
      page.getByRole('listitem'),
      'House 4.1% of the pot · capped at €10 · at most €3 with up to 4 players · rounded down to chips of €0.50 · no flop, no drop · €1 for the jackpot',
      'Hourly €12 a player every 60 min',
    );

    await link(page, 'Room').click();
    await button(page, 'Usual rake: No rake').click();
    await field(page, 'Rake structure').selectOption('House');
    await submit(page, 'Save');
    const { rake_id } = await openTable(house.server, 1);
    const { rake_structures } = await house.server.api('GET /api/v1/cash/rake-structures', {});
    assert.equal(rake_structures.find(({ id }) => id === rake_id)?.percentage, 0.041);
  },
);

scene(
  'a display gets a link for the chosen view, which works until it is revoked',
  async (house) => {
    await openTable(house.server, 4);
    const page = await house.visit('/settings/displays', { role: 'manager' });
    await button(page, 'New display').click();
    await field(page, 'Name').fill('Bar');
    await button(page, 'Make a link').click();
    await field(page, 'What it shows').selectOption('Table 4');
    const address = new URL(await field(page, 'Link').inputValue());
    assert.equal(address.pathname + address.search, '/tv?view=table&table=4');

    const tv = await house.phone();
    await tv.goto(address.href);
    await tv.getByText('NLH 1/2').first().waitFor();

    await submit(page, 'Close');
    await button(page.getByRole('listitem', { name: 'Bar' }), 'Revoke').click();
    await sees(page.locator('.empty'), 'No displays yet.');
    await tv.getByText('NLH 1/2').first().waitFor({ state: 'detached' });
  },
);
