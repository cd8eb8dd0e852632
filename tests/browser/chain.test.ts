// One chain serves all of these, in order: Porto keeps Ana's wallet, and she visits Braga.
import assert from 'node:assert/strict';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, test } from 'node:test';
import type { Page } from 'playwright-core';
import { Chain, eventually } from './support/chain';
import type { House } from './support/house';
import { phoneOf } from './support/lobby';
import { openTable, playerNamed, tablet } from './support/room';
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

const chain = new Chain();
let porto: House;
let braga: House;
let ana: string;
let office: Page;
let home: Page;
/** What head office's pages asked for that a Core does not have. */
const missing: string[] = [];

async function billAtBraga(): Promise<Page> {
  const lines = [{ description: 'Cue', unit_price: 3000 }];
  const { id } = await braga.server.api('POST /api/v1/invoices', { player_id: ana, lines });
  const page = await braga.visit(`/invoices/${id}`, { viewport: tablet.viewport });
  await button(page, 'Pay').click();
  await field(dialog(page), 'Wallet').check();
  return page;
}

void describe('a chain', () => {
  before(async () => {
    await chain.start();
    porto = await chain.addVenue('Porto', 'OPO');
    braga = await chain.addVenue('Braga', 'BRG');
    await openTable(porto.server, 1);
    ana = await playerNamed(porto.server, 'Ana Lopes');
    const topUp = { player_id: ana, amount: 10_000, method: 'cash' } as const;
    await porto.server.api('POST /api/v1/wallets/{player_id}/deposits', topUp);
    await eventually(async () => (await braga.server.api('GET /api/v1/players', {})).players[0]);
    office = await chain.office();
    office.on('response', (response) => response.status() === 404 && missing.push(response.url()));
  });
  afterEach(() =>
    assert.deepEqual([...missing, ...chain.houses.flatMap(({ faults }) => faults)], []),
  );
  after(() => chain.close());

  test('a visitor pays from a wallet that another venue keeps, and the venues settle', async () => {
    const till = await billAtBraga();
    await sees(notes(dialog(till)), 'This wallet is kept at Porto (OPO).');
    await dialog(till).getByText('Wallet: €100.00').waitFor();
    await submit(till, 'Take €30.00');
    await till.goto(`/players/${ana}/wallet`);
    await sees(till.locator('.figures dd').first(), '€70.00');

    const page = await porto.visit('/chain');
    await sees(notes(page), 'These books are in step with head office.');
    await sees(
      rows(page, 'Between venues'),
      'Braga (BRG) This venue owes them €30.00 Record a payment',
    );
    await link(office, 'Reconciliation').click();
    await sees(rows(office, 'Between venues'), 'OPO owes BRG €30.00');
    await button(page, 'Record a payment').click();
    await submit(page, 'Save');
    await till.goto('/chain');
    await sees(rows(till, 'Between venues'), 'Porto (OPO) Nothing owed €0.00');

    await button(till, 'Correct a debt').click();
    await field(till, 'Amount').fill('5');
    await field(till, 'Reason').fill('Lost in a restore');
    await submit(till, 'Save');
    await sees(rows(till, 'Between venues'), 'Porto (OPO) Owes this venue €5.00');
  });

  test('head office sees revenue and a player’s history by venue', async () => {
    await link(office, 'Revenue').click();
    await field(office, 'A week earlier').check();
    await sees(office.locator('tbody td:nth-child(-n+2)'), 'Braga', '€30.00', 'Porto', '€0.00');
    await link(office, 'Players').click();
    await field(office, 'Search').fill('lop');
    await link(office, /^Ana Lopes/).click();
    await sees(rows(office, 'History').locator('.amount'), '€30.00');
  });

  test('what head office sets cannot be changed at a venue', async () => {
    await link(office, 'Standards').click();
    await link(office, 'Tariffs').click();
    await link(office, 'Campaigns').click();
    await button(office, 'New campaign').click();
    await office.locator('summary').click();
    await sees(field(office, 'Venue').locator('option:not(:first-child)'), 'Braga', 'Porto');
    await submit(office, 'Close');
    await link(office, 'Tiers').click();
    await button(office, 'New tier').click();
    await field(office, 'Name').fill('Gold');
    await submit(office, 'Save');

    await eventually(async () => (await braga.server.api('GET /api/v1/tiers', {})).tiers[0]);
    const page = await braga.visit('/settings/tiers');
    await sees(card(page, 'Gold').locator('.badge'), 'Set by head office');
    await sees(card(page, 'Gold').getByRole('button'));
  });

  test('a venue with no tables is cloned from another', async () => {
    await link(office, 'Venues').click();
    await link(office, /^Braga/).click();
    await field(office, 'Copy from').selectOption({ label: 'Porto · OPO' });
    await button(office, 'Copy').click();
    await card(office, 'Copy another venue').waitFor({ state: 'detached' });
    assert.equal((await braga.server.api('GET /api/v1/cash/tables', {})).tables.length, 1);
  });

  test('a player at home joins and leaves a venue’s list', async () => {
    const desk = await braga.visit(`/players/${ana}`);
    await button(desk, 'Link for all venues').click();
    const address = await field(desk, 'Link').inputValue();
    home = await chain.phone();
    await home.goto(address);
    await link(home, /^Porto/).click();
    await button(home, 'Join NLH 1/2').click();
    await sees(seat(home, 'NLH 1/2').locator('.badge'), 'Your seat is ready');
    await button(home, 'On my way').click();
    await button(home, 'On my way').waitFor({ state: 'detached' });
    await button(home, 'Leave NLH 1/2').click();
    await submit(home, 'Leave the list');
    await button(home, 'Join NLH 1/2').waitFor();
  });

  test('a visitor’s own app shows their wallet, and leads to the other venues', async () => {
    const phone = await phoneOf(braga, 'Ana Lopes');
    await link(phone, 'Wallet').click();
    await sees(phone.locator('.figures dd').first(), '€70.00');
    await link(phone, 'Account').click();
    await button(phone, 'Lists at other venues').click();
    await link(phone, /^Porto/).waitFor();
    // It left the venue's own server on purpose.
    const others = braga.faults.splice(0).filter((fault) => !fault.startsWith(chain.url));
    assert.deepEqual(others, []);
    await phone.close();
  });

  test('an owner changes a venue’s code', async () => {
    const page = await braga.visit('/books/status');
    await link(page.getByRole('main'), 'Chain').click();
    await button(page, 'Change the code').click();
    await field(page, 'Code').fill('bga');
    await submit(page, 'Save');
    await link(office, 'Venues').click();
    await link(office, /^Braga BGA/).waitFor();
  });

  test('while a venue is offline its wallets and lists are refused, and cash still works', async () => {
    await porto.server.kill();
    await home.getByText('This venue is offline just now').waitFor();

    const till = await billAtBraga();
    await dialog(till).getByText('which cannot be reached').waitFor();
    await button(till, 'Take €30.00').click();
    await sees(
      till.getByRole('alert'),
      'The venue that keeps this wallet cannot be reached. Take another tender, or try again.',
    );
    await field(dialog(till), 'Cash').check();
    await submit(till, 'Take €30.00');
  });

  test('an erasure is pending until every venue has confirmed it', async () => {
    const bo = await playerNamed(braga.server, 'Bo Chen');
    await eventually(
      async () => (await chain.api('GET /api/v1/office/players', { q: 'Bo' })).players[0],
    );
    await office.goto(`/players/${bo}`);
    await button(office, 'Erase').click();
    await field(office, 'I know that this cannot be undone').check();
    await submit(office, 'Erase for good');
    await sees(office.locator('.item :is(p, .badge)'), 'OPO: It has not confirmed yet.', 'Pending');
    await porto.server.start(chain.flags);
    await sees(office.locator('.item :is(p, .badge)'), 'Done everywhere');
  });

  test('a restore raises an alarm, and freezes the wallets that the lost events touched', async () => {
    const { server } = porto;
    const backups = join(server.directory, 'backups');
    server.run(['backup', '--to', backups]);
    const topUp = { player_id: ana, amount: 2000, method: 'cash' } as const;
    await server.api('POST /api/v1/wallets/{player_id}/deposits', topUp);
    const { position } = await server.api('GET /api/v1/chain', {});
    await eventually(
      async () => ((await server.api('GET /api/v1/chain', {})).delivered ?? 0) >= position,
    );
    await server.kill();
    rmSync(join(server.directory, 'data'), { recursive: true });
    server.run(['restore', '--from', backups]);
    await server.start(chain.flags);

    await link(office, 'Venues').click();
    await link(office, /^Porto/).click();
    await sees(card(office, 'Alarms').locator('strong'), 'The venue was restored from a copy');
    await sees(rows(office, 'Wallets that they touch'), 'Ana Lopes +€20.00');
    await button(office, 'Dismiss').click();
    await card(office, 'Alarms').waitFor({ state: 'detached' });

    const page = await porto.visit('/chain');
    await button(page, 'Thaw').click();
    await field(page, 'Reason').fill('The receipt was found');
    await submit(page, 'Thaw');
    await page.goto(`/players/${ana}/wallet`);
    await sees(page.locator('.figures dd').first(), '€90.00');
  });
});
