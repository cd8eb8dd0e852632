import type { audit } from '@api';
import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { timedScene } from './support/house';
import { sell } from './support/sale';
import { button, card, field, notes, rows, sees, submit } from './support/screen';
import type { Server } from './support/server';

const headings = (page: Page, list: string) => rows(page, list).locator('> .spread');

async function closeShort(server: Server, day: string, missing: number) {
  await server.waitUntil(`${day}T20:00:00Z`);
  const { id } = await server.api('POST /api/v1/shifts', { float: 10_000 });
  await server.api('POST /api/v1/shifts/{shift_id}/close', {
    shift_id: id,
    counted_cash: 10_000 - missing,
  });
}

timedScene(
  'a dry run lists short drawers, largest first, and a manager closes one',
  async (house) => {
    await closeShort(house.server, '2026-03-05', 250);
    await closeShort(house.server, '2026-03-06', 5000);
    const page = await house.visit('/books/reconcile', { role: 'manager' });
    await button(page, 'Dry run').click();
    await sees(notes(page), 'The books agree with themselves.');
    await sees(
      headings(page, 'Notices'),
      'Drawers · 6 Mar 2026 −€50.00',
      'Drawers · 5 Mar 2026 −€2.50',
    );

    const largest = rows(page, 'Notices').first();
    await largest.getByText('Events behind it').click();
    await largest.getByRole('link', { name: /€50\.00/ }).click();
    await page.waitForURL(/timeline/);
    await page.goBack();

    await button(largest, 'Close the notice').click();
    await field(page, 'Reason').fill('Paid out <without> a slip');
    await submit(page, 'Close the notice');
    await sees(notes(largest), 'Closed: Paid out <without> a slip');
    await button(page, 'Dry run').click();
    await sees(headings(page, 'Notices'), 'Drawers · 5 Mar 2026 −€2.50');
    await page.getByText('Closed earlier, and not listed: 1').waitFor();

    const auditor = await house.visit('/books/reconcile', { role: 'auditor' });
    await button(auditor, 'Dry run').click();
    await rows(auditor, 'Notices').waitFor();
    assert.equal(await button(auditor, 'Close the notice').count(), 0);
    await field(auditor, 'Only this business day (optional)').fill('2026-03-06');
    await button(auditor, 'Dry run').click();
    await auditor.getByText('days other than 6 Mar 2026').waitFor();
    assert.equal(await card(auditor, 'Notices').count(), 0);
  },
);

const fault: audit.Finding = {
  message: "the journal differs from its area's rows",
  position: null,
  row: 'till:card',
  field: 'balance',
  expected: '4000',
  found: '3900',
  check: 'journal',
  subject_id: null,
  difference: -100,
  day: null,
  events: [],
};

/** No request can break the books, so the fault is put into the real runs' replies. */
async function plantFault(page: Page) {
  const asked: audit.StartRun[] = [];
  const control = { isFinished: false, asked };
  page.on('request', (request) => {
    if (request.url().endsWith('/runs')) asked.push(request.postDataJSON() as audit.StartRun);
  });
  await page.route('**/runs/*', (route) => {
    const [faults, repaired] = asked.at(-1)?.apply ? [[], [fault]] : [[fault], []];
    const report = { events: 80, rows: 9, faults, repaired, notices: [], omitted: 0, closed: 0 };
    const progress = control.isFinished
      ? { state: 'failed', done: 80, report }
      : { state: 'running', done: 20, report: null };
    return route.fulfill({
      json: { success: true, data: { run: asked.length, total: 80, ...progress } },
    });
  });
  return control;
}

timedScene(
  'a fault names its row and values, and only an owner applies an adjustment',
  async (house) => {
    const page = await house.visit('/books/reconcile');
    const run = await plantFault(page);
    await field(page, 'Only this business day (optional)').fill('2026-03-05');
    await button(page, 'Dry run').click();
    await page.getByRole('progressbar', { name: '20 of 80 events' }).waitFor();
    assert.ok(await button(page, 'Dry run').isDisabled());

    run.isFinished = true;
    await sees(
      rows(page, 'Faults').locator('dl'),
      'Row till:card Field balance Expected €40.00 Found €39.00',
    );
    await field(page, 'Only this business day (optional)').fill('');
    await button(page, 'Apply the repairs').click();
    await sees(headings(page, 'Put right'), 'Journal −€1.00');
    assert.deepEqual(run.asked, [
      { tool: 'reconcile', day: '2026-03-05' },
      { tool: 'reconcile', day: '2026-03-05', apply: true },
    ]);

    for (const role of ['manager', 'support'] as const) {
      const other = await house.visit('/books/reconcile', { role });
      (await plantFault(other)).isFinished = true;
      await button(other, 'Dry run').click();
      await rows(other, 'Faults').waitFor();
      assert.equal(await button(other, 'Apply the repairs').count(), 0);
    }
  },
);

const choose = (page: Page, ...lines: string[]) =>
  page.locator('input[type=file]').setInputFiles({
    name: 'statement.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(lines.join('\n')),
  });

timedScene('a statement shows what is missing on either side', async (house) => {
  const { server } = house;
  await server.waitUntil('2026-03-05T20:00:00Z');
  await sell(server, 4000, 'card', 'A1');
  await sell(server, 2500, 'card', 'A2');
  await sell(server, 900, 'e_wallet');
  const page = await house.visit('/books/statement', { role: 'manager' });

  await choose(page, 'date,reference', '2026-03-05,A1');
  await page.getByRole('alert').getByText('the column is missing').waitFor();

  await choose(
    page,
    'date,amount,reference',
    '05/03/2026,40.00,A1',
    '05/03/2026,24.00,A2',
    '05/03/2026,70.00,A9',
  );
  await field(page, 'Day first').check();
  await sees(page.locator('.figures dd'), '5 Mar 2026', '3', '1');
  const unknown = 'On the statement, and not in the books · 5 Mar 2026 +€70.00';
  const differing = 'The amounts differ · 5 Mar 2026 −€1.00';
  await sees(
    headings(page, 'Notices'),
    unknown,
    'In the books, and not on the statement · 5 Mar 2026 −€9.00',
    differing,
  );

  await button(rows(page, 'Notices').last(), 'Close the notice').click();
  await field(page, 'Reason').fill('Keyed wrongly at the terminal');
  await submit(page, 'Close the notice');
  await field(page, 'Card').check();
  await sees(headings(page, 'Notices'), unknown);
});
