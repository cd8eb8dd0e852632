import assert from 'node:assert/strict';
import { download, saved } from './support/download';
import { timedScene } from './support/house';
import { openTable, tablet } from './support/room';
import { sell } from './support/sale';
import { button, card, dialog, field, link, notes, rows, sees } from './support/screen';
import { runAway, type Server } from './support/server';

/** Thursday sells a cue for 40 and rakes 30. On Friday, 12 more of Thursday's rake is counted. */
async function closeThursday(server: Server) {
  await server.waitUntil('2026-03-05T19:00:00Z');
  const table = await openTable(server, 1);
  const count = (total_rake: number, from: string, to: string) =>
    server.api('POST /api/v1/cash/rake/log', {
      table_id: table.id,
      total_rake,
      period_start: `2026-03-05T${from}:00Z`,
      period_end: `2026-03-05T${to}:00Z`,
    });
  await server.waitUntil('2026-03-05T23:00:00Z');
  await sell(server, 4000);
  await count(3000, '19:00', '21:00');
  await server.waitUntil('2026-03-06T12:00:00Z');
  await count(1200, '21:00', '23:00');
}

timedScene(
  'a closed day shows what was added since, and its files prove themselves',
  async (house) => {
    await closeThursday(house.server);
    const page = await house.visit('/books', { role: 'auditor', ...tablet });
    await link(page, /5 March 2026/).click();

    await sees(notes(page), 'Something has been added since the close.');
    const rake = card(page, 'What the day posted').getByRole('row', { name: /^Rake/ });
    await sees(rake, 'Rake Credit €30.00 Credit €12.00');
    await rows(page, 'Added since').getByText('recorded 6 Mar 2026, 12:00').waitFor();
    await card(page, 'What this means').getByText('not a fiscal certification').waitFor();

    const note = await saved(page, 'Download the checkpoint');
    assert.equal(note.name, 'checkpoint_2026-03-05.txt');
    house.server.run(['verify', '--checkpoint', note.path]);

    const bundle = await saved(page, 'Night bundle');
    await button(page, 'Verifier key').click();
    const key = await saved(page, 'Download the key');
    await button(dialog(page), 'Close').click();
    assert.deepEqual([bundle.name, key.name], ['night_2026-03-05.bundle', 'baize.key']);
    assert.match(
      runAway(['verify', '--bundle', bundle.path, '--key', key.path]),
      /every event of 2026-03-05/,
    );

    const events = await saved(page, 'Events, JSON Lines');
    assert.match(events.text.trim().split('\n').at(-1) ?? '', /"closes.day_closed"/);
    const untilClose = await saved(page, 'Journal, hledger');
    assert.match(untilClose.text, /30\.00/);
    assert.doesNotMatch(untilClose.text, /12\.00/);

    await link(page, 'Back').click();
    for (const [name, format] of [
      ['hledger', 'hledger'],
      ['Beancount', 'beancount'],
      ['CSV', 'csv'],
    ] as const) {
      const { text } = await saved(page, `Journal, ${name}`);
      assert.equal(text.trim(), house.server.run(['export', 'journal', '--format', format]));
    }
    house.server.run(['verify', '--checkpoint', (await saved(page, 'Checkpoint as of now')).path]);
  },
);

timedScene('a report that ends on a closed day can be read as it closed', async (house) => {
  await closeThursday(house.server);
  const page = await house.visit('/reports/rake?from=2026-03-05&to=2026-03-05', {
    role: 'manager',
  });
  const total = page.getByRole('definition').first();
  await sees(total, '€42.00');
  await rows(page, 'Added since').filter({ hasText: '€12.00' }).waitFor();

  await field(page, 'As closed').check();
  await sees(total, '€30.00');
  const file = await download(page);
  assert.equal(file.name, 'rake-by-day_2026-03-05_2026-03-05_as-closed.csv');
  assert.match(file.lines[1] ?? '', /30\.00/);

  await link(page, 'Takings').click();
  await link(page.getByRole('definition'), '€40.00').click();
  await page.getByText('5 Mar 2026 · As closed').waitFor();

  await page.goto('/reports/rake?from=2026-03-05&to=2026-03-06&view=closed');
  await sees(total, '€42.00');
  assert.equal(await field(page, 'As closed').count(), 0);
});

timedScene('a manager is offered no exports, and an operator no closes', async (house) => {
  await closeThursday(house.server);
  const manager = await house.visit('/books/days/2026-03-05', { role: 'manager' });
  await card(manager, 'Checkpoint').waitFor();
  const overflows = await manager
    .locator('.table')
    .evaluateAll((tables) => tables.map((table) => table.scrollWidth > table.clientWidth));
  assert.deepEqual(overflows, [false, false], 'both tables fit a phone');
  assert.equal(await card(manager, 'Downloads').count(), 0);
  await manager.goto('/books/days/2026-03-06');
  await manager.getByRole('alert').getByText('This day has not closed.').waitFor();

  const operator = await house.visit('/books', { role: 'operator' });
  await operator.getByText('There is no page at this address.').waitFor();
});
