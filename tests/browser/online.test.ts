import assert from 'node:assert/strict';
import type { Locator, Page } from 'playwright-core';
import { before } from '../../gateway/web/src/areas/reports/days';
import { download } from './support/download';
import { scene } from './support/house';
import { chooseFiles, hand, history, lines, seated } from './support/online';
import { playerNamed, tablet } from './support/room';
import {
  button,
  card,
  dialog,
  field,
  link,
  notes,
  rows,
  seat,
  sees,
  submit,
} from './support/screen';

const figures = (within: Locator) => within.locator('.figures > div');
const tableRows = (within: Locator) => within.locator('tbody tr');
const sentences = (page: Page) => rows(page, 'Open findings').locator('> p');

async function decide(page: Page, finding: string, choice: string | RegExp) {
  await button(rows(page, 'Open findings').filter({ hasText: finding }), 'Decide').click();
  await field(page, choice).check();
  await field(page, 'Reason').fill('Checked with the platform');
  await button(dialog(page), 'Decide').click();
}

scene('a feed is added, followed as it reports, and its findings are decided', async (house) => {
  const page = await house.visit('/online', tablet);
  await button(page, 'Add a feed').click();
  await field(page, 'Name').fill('Rio');
  await submit(page, 'Save');
  await button(page, 'Token').click();
  await button(page, 'Issue a token').click();
  const token = await dialog(page).locator('pre').first().innerText();
  const [path = ''] =
    /\/api\/\S+\//.exec(await dialog(page).locator('pre').last().innerText()) ?? [];
  await submit(page, 'Close');

  await button(page, 'Import events').click();
  const first = hand(1, 200, [5000, 5800], [5000, 4000]);
  await chooseFiles(page, { 'day.jsonl': lines(seated(11, 5000), seated(12, 5000), first) });
  await sees(dialog(page).locator('dd'), '3', '1', '0', '0', '0');
  await submit(page, 'Import');

  const inYen = { gameId: 3, tableId: 8, moneyType: 5, totalRake: 1250 };
  for (const { event, data } of [
    hand(2, 200, [5800, 6600], [6000, 5000], { rakeCap: 150 }),
    hand(1, 100, [5000, 5800], [5000, 4000], { unclaimedPot: 100 }),
    { event: 'OnGameDone', data: inYen },
  ]) {
    const reply = await fetch(`http://127.0.0.1:${house.server.port}${path}${event}`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(data),
    });
    assert.ok(reply.ok, await reply.text());
  }
  await sees(
    sentences(page),
    'Hand 2 was raked €2.00, and its cap is €1.50.',
    'A stack at table 7 was €60.00, and should have been €40.00.',
    'Hand 1 has been reported with other figures.',
    'Nothing is posted for money type 5 until it is mapped to a currency.',
  );

  await button(page, 'Map a money type').click();
  await field(page, 'Currency').fill('jpy');
  await submit(page, 'Save');
  await sees(card(page, 'JPY').locator('dd').nth(1), 'JPY 1,250');
  await decide(page, 'A stack', 'A top-up was missed');
  await decide(page, 'other figures', /^Version 1/);
  await sees(sentences(page), 'Hand 2 was raked €2.00, and its cap is €1.50.');

  await button(page, 'Settings').click();
  await button(page, 'Set my PIN').click();
  await field(page, 'PIN').fill('80417263');
  await field(page, 'PIN again').fill('80417263');
  await button(page, 'Save').click();
  await field(page, 'PIN again').waitFor({ state: 'detached' });
  await submit(page, 'Close');
  const operator = await house.visit(page.url(), { role: 'operator' });
  await link(operator, 'Hand 2').click();
  await sees(tableRows(card(operator, 'Version 1')).nth(2), '11 €1.00 €1.00 €1.50');
  assert.equal(await card(operator, 'Cards and history').count(), 0);
  await decide(operator, 'its cap', 'Write it off');
  await field(operator, 'PIN').fill('80417263');
  await button(operator, 'Approve').click();
  await page.getByText('Everything adds up.').waitFor();

  const auditor = await house.visit(operator.url(), { role: 'auditor', locale: 'pt-BR' });
  await button(auditor, 'Mostrar').click();
  await sees(card(auditor, 'Cartas e histórico').locator('dd'), 'Ah7d2c', 'KsKd', '9h8h');

  await link(page, 'Tables').click();
  await sees(page.locator('tbody .names'), '8 —', '7 €0.50/€1');
  await link(page, 'Rake').click();
  await field(page, 'Player').check();
  await field(page, 'Dealt').check();
  await sees(
    tableRows(card(page, 'Rake taken')).filter({ hasText: '€' }),
    '11 2 €2.00 +€16.00',
    '12 2 €2.00 −€20.00',
  );
  assert.match((await download(page)).name, /^online-rake-by-player-dealt_/);

  await link(page.getByRole('main'), 'Players').click();
  await button(seat(page, '12'), 'Erase').click();
  await field(page, 'I know that this cannot be undone').check();
  await submit(page, 'Erase for good');
  await page.getByText('Erased player').waitFor();

  await page.goto('/timeline/balances');
  await page.getByText('JPY 1,250').first().waitFor();
});

scene('hand histories are previewed and imported, and earn rakeback', async (house) => {
  const { server } = house;
  await playerNamed(server, 'Ana Lopes');
  const { venues } = await server.api('GET /api/v1/organisation', {});
  const day = before(venues[0]?.today ?? '', 3);
  const page = await house.visit('/online/histories', { role: 'manager' });

  await chooseFiles(page, {
    'a.txt': history(1, day) + history(2, day).replace(/Total pot.*/, ''),
    'b.txt': history(3, day),
    'year.txt': ' '.repeat(4 * 1024 * 1024 + 1),
  });
  await sees(figures(card(page, 'a.txt')), 'New hands 1', 'Seen before 0', 'Rake · EUR €0.20');
  await sees(
    rows(page, 'a.txt'),
    'Could not be read Line 16 · Hand 2 It is cut short before its pot and rake.',
  );
  await sees(card(page, 'year.txt').locator('pre'), 'baize import hands FILE');
  assert.deepEqual((await server.api('GET /api/v1/feeds', {})).feeds, []);
  await button(page, 'Import').click();
  await sees(page.locator('.badge'), 'Imported', 'Imported');

  await link(page, 'Open the feed').click();
  await link(page.getByRole('main'), 'Players').click();
  await button(seat(page, 'ana77'), 'Link').click();
  await page.getByRole('combobox', { name: 'Our player' }).fill('Ana');
  await page.getByRole('option', { name: /Ana Lopes/ }).click();
  await link(seat(page, 'ana77'), 'Ana Lopes').waitFor();

  await page.goto('/online/rakeback');
  await field(page, 'Percent of online rake').fill('50');
  await button(page, 'Dry run').click();
  const dryRun = card(page, 'What would be paid');
  await sees(tableRows(dryRun), 'Ana Lopes €0.20 €0.10');
  assert.match(await notes(dryRun).innerText(), /earn nothing: 1, with €0.20 of rake/);

  const other = await page.context().newPage();
  await other.goto('/online/histories');
  await chooseFiles(other, { 'c.txt': history(4, day) });
  await button(other, 'Import').click();
  await link(other, 'Open the feed').waitFor();
  await button(page, 'Pay €0.10').click();
  await page.getByText('The total has changed since the dry run.').waitFor();
  await button(page, 'Pay €0.15').click();
  await sees(tableRows(card(page, 'What each player was paid')), 'Ana Lopes €0.30 €0.15');
  assert.match((await download(page)).lines[1] ?? '', /Ana Lopes/);
});
