import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { download } from './support/download';
import { timedScene } from './support/house';
import { fill, join, openTable, playerNamed, sit, stand, tablet } from './support/room';
import { button, field, link, sees } from './support/screen';
import type { Server } from './support/server';

const lines = (page: Page) => page.locator('tbody tr');
const figures = (page: Page) => page.getByRole('definition');

/** Rake of 120 on Sunday 1 March, and of 80 and 45.50 on the Monday, which has not yet ended. */
async function rakeTwoNights(server: Server) {
  await server.waitUntil('2026-03-01T20:00:00Z');
  const first = await openTable(server, 1);
  const second = await openTable(server, 2, { small_blind: 200, big_blind: 500 });
  const count = (table_id: string, total_rake: number, period_start: string) =>
    server.api('POST /api/v1/cash/rake/log', {
      table_id,
      total_rake,
      period_start,
      hands_dealt: 10,
    });

  await server.waitUntil('2026-03-01T23:00:00Z');
  await count(first.id, 12_000, '2026-03-01T20:00:00Z');
  await server.waitUntil('2026-03-03T02:00:00Z');
  await count(first.id, 8000, '2026-03-02T20:00:00Z');
  await count(second.id, 4550, '2026-03-02T20:00:00Z');
}

timedScene('rake is reported by business day, week, month, table and game', async (house) => {
  await rakeTwoNights(house.server);
  const page = await house.visit('/reports', { role: 'auditor', ...tablet });
  await sees(figures(page), '€245.50', '€0.00', '30');
  await sees(page.locator('figcaption'), '2 Mar 2026 €125.50');
  await page.locator('.column-chart .bar').nth(5).hover();
  await sees(page.locator('figcaption'), '1 Mar 2026 €120');

  await field(page, 'Week').check();
  await sees(
    lines(page),
    'Week of 23 Feb 2026 10 €0.00 €120.00',
    'Week of 2 Mar 2026 20 €0.00 €125.50',
  );
  await field(page, 'Month').check();
  await sees(lines(page), 'February 2026 0 €0.00 €0.00', 'March 2026 30 €0.00 €245.50');
  await field(page, 'Table').check();
  await sees(lines(page), 'Table 1 20 €0.00 €200.00', 'Table 2 10 €0.00 €45.50');
  await field(page, 'Game').check();
  await field(page, 'Today').check();
  await sees(lines(page), 'NLH 1/2 10 €0.00 €80.00', 'NLH 2/5 10 €0.00 €45.50');

  await field(page, 'Last month').check();
  await sees(page.locator('.empty'), 'No rake was taken on these days.');
  await field(page, 'To').fill('2026-01-01');
  await sees(page.getByRole('alert'), 'That is not valid. To: not allowed.');
});

timedScene('a CSV has the rows in sight, from the chosen venue', async (house) => {
  await rakeTwoNights(house.server);
  await house.server.api('POST /api/v1/venues', {
    name: 'Porto',
    code: 'OPO',
    zone: 'Europe/Lisbon',
  });
  const page = await house.visit('/reports?days=today', tablet);
  const heading = 'label,total_rake,jackpot_drop,hands_dealt';
  assert.deepEqual(await download(page), {
    name: 'rake-by-day_2026-03-02_2026-03-02.csv',
    lines: [heading, '"2026-03-02",125.50,0.00,20'],
  });

  await button(page, 'Settings').click();
  await field(page, 'Venue').selectOption('Porto');
  await page.waitForURL('/games');
  await page.goto('/reports/rake?days=today');
  assert.deepEqual((await download(page)).lines, [heading, '"2026-03-02",0.00,0.00,0']);
});

timedScene('a night is reported as seat use, peak hours, waits and players', async (house) => {
  const { server } = house;
  await server.waitUntil('2026-03-06T20:00:00Z');
  const table = await openTable(server, 1, { max_players: 2 });
  await fill(server, table, 'Ana', 'Bo');
  await server.wait(20);
  await join(server, table.waitlist_id, 'Cy');
  await server.wait(40);
  await stand(server, table, 2, 0);
  await sit(server, table, 2, 'Cy', 25_000);
  await server.wait(30);
  await stand(server, table, 2, 0);
  await server.wait(30);

  const page = await house.visit('/reports/seat-use?days=today', tablet);
  await sees(lines(page), '6 Mar 2026 4 h 00 3 h 30 88%');
  await link(page, 'Peak hours').click();
  await sees(figures(page), 'Fri 20:00', '2');
  await sees(lines(page), 'Fri 0 0 2 1.5');
  await link(page, 'Waiting').click();
  await sees(lines(page), 'NLH 1/2 1 1 0 0 40 min 40 min 40 min');
  await link(page.locator('main'), 'Players').click();
  await sees(figures(page), '3', '3', '1 h 10', '€150.00');
  await sees(
    lines(page),
    'Ana NLH 1/2 1 1 2 h 00 €100.00 6 Mar 2026',
    'Bo NLH 1/2 1 1 1 h 00 €100.00 6 Mar 2026',
    'Cy NLH 1/2 1 1 30 min €250.00 6 Mar 2026',
  );
});

timedScene(
  'large cash lists those over the threshold, and not those exactly on it',
  async (house) => {
    await house.server.waitUntil('2026-03-06T20:00:00Z');
    for (const [name, amount] of [
      ['Ana', 1_000_000],
      ['=Bo', 1_000_001],
    ] as const) {
      const player_id = await playerNamed(house.server, name);
      await house.server.api('POST /api/v1/cash/cage/sales', { player_id, amount });
    }
    const page = await house.visit('/reports/large-cash');
    await sees(lines(page), '=Bo 6 Mar 2026 €10,000.01 €0.00');
    assert.match((await download(page)).lines[1] ?? '', /,"?'=Bo"?,10000\.01,0\.00$/);

    await field(page, 'Threshold').fill('9999,99');
    await sees(lines(page).getByRole('link'), 'Ana', '=Bo');
  },
);
