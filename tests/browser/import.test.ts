import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { scene, type House } from './support/house';
import { button, card, field, link, rows, sees } from './support/screen';

const ledger = readFileSync(new URL('fixtures/ledger.csv', import.meta.url), 'utf8');

const choose = (page: Page, text: string) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: 'ledger.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

async function chooseInCents(page: Page, text: string) {
  await choose(page, text);
  await field(page, 'Cents: €20.00').check();
}

async function gamesOf({ server }: House) {
  const { groups } = await server.api('GET /api/sessions', {});
  return groups.flatMap(({ sessions }) => sessions).map(({ name, night }) => [name, night]);
}

scene('a ledger dropped on any screen is previewed, then imported', async (house) => {
  const page = await house.visit('/games');
  await button(page, 'New game').waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], 'ledger.csv'));
    return dragged;
  }, ledger);
  await page.dispatchEvent('main', 'drop', { dataTransfer });

  await field(page, 'Whole units: €2,000.00').check();
  await sees(rows(page, 'Who pays whom'), 'Rui pays Marta €3,000.00', 'Zoë pays Marta €1,500.00');
  await field(page, 'Cents: €20.00').check();
  await sees(rows(page, 'Who pays whom'), 'Rui pays Marta €30.00', 'Zoë pays Marta €15.00');
  assert.deepEqual(await gamesOf(house), []);

  await field(page, 'Name of the game').fill('Online night');
  await button(page, 'Import the game').click();
  await page.waitForURL(/settlement$/);
  assert.deepEqual(await gamesOf(house), [['Online night', '2024-03-08']]);

  await link(page, 'Import').click();
  await chooseInCents(page, ledger);
  await button(page, 'Open the game').click();
  await page.waitForURL(/settlement$/);
  assert.deepEqual(await gamesOf(house), [['Online night', '2024-03-08']]);
});

scene('a line that disagrees with itself asks which side to believe', async (house) => {
  const page = await house.visit('/import');
  await chooseInCents(page, ledger.replace('1500,0,-1500', '1400,0,-1500'));
  await sees(
    page.getByRole('alert'),
    'On some lines, net does not follow from the other columns. Line 5.',
  );

  await field(page, 'The other columns').check();
  await sees(
    card(page, 'Preview').getByRole('note'),
    '€1.00 less was counted than was taken from the bank.',
  );
  await field(page, 'The net column').check();
  await sees(rows(page, 'Who pays whom'), 'Rui pays Marta €30.00', 'Zoë pays Marta €15.00');
});

scene('a changed ledger is taken only when the changes are accepted', async (house) => {
  const page = await house.visit('/import');
  await chooseInCents(page, ledger);
  await button(page, 'Import the game').click();
  await page.waitForURL(/settlement$/);

  await link(page, 'Import').click();
  await chooseInCents(
    page,
    ledger.replace('1500,0,-1500', '2000,0,-1000').replace('6500,4500', '6000,4000'),
  );
  await sees(
    page.getByRole('alert'),
    'The file differs from what was imported before. It may be an older export. Line 5.',
  );
  await field(page, 'Accept the changes and record the difference').check();
  await button(page, 'Update the game').click();
  await sees(
    rows(page, 'Who pays whom'),
    'Rui pays Marta €30.00 Mark paid',
    'Zoë pays Marta €10.00 Mark paid',
  );
});

scene('an unreadable cell is named by line, column and cause', async (house) => {
  const page = await house.visit('/import', { locale: 'pt-BR' });
  await choose(page, ledger.replace('3000,1500', 'muito,1500'));
  await field(page, /^Centavos/).check();
  await sees(
    page.getByRole('alert'),
    'Não foi possível ler o arquivo. Linha 5, coluna “buy_in”: não é um número.',
  );
});

scene('a file that is far too large is refused, not tried for ever', async (house) => {
  const page = await house.visit('/import');
  await choose(page, ledger.repeat(50_000));
  await sees(page.getByRole('alert'), 'That is too large to send.');
});

scene('games are paged by whole nights, and regrouped by month', async (house) => {
  const page = await house.visit('/import');
  const token = house.server.run(['token', '--role', 'operator']);
  for (let day = 10; day < 22; day++) {
    const body = ledger.replaceAll('03-08T', `04-${day}T`).replace('03-09T', `04-${day + 1}T`);
    const url = `http://127.0.0.1:${house.server.port}/api/v1/imports/pokernow?unit=cents`;
    const response = await fetch(url, {
      method: 'POST',
      body,
      headers: { Authorization: `Bearer ${token}` },
    });
    assert.ok(response.ok, await response.text());
  }

  await link(page, 'Games').click();
  await button(page, 'Show more').click();
  await sees(page.getByRole('heading', { level: 2 }).nth(11), 'Wednesday, 10 April 2024');
  await field(page, 'Month').click();
  await sees(page.getByRole('heading', { level: 2 }), 'April 2024');
  assert.equal(await page.getByRole('listitem').count(), 12);
});
