import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { atSeat, place, said } from './support/floor';
import { scene, type House } from './support/house';
import { headline, phoneOf } from './support/lobby';
import { openTable, playerNamed, tablet } from './support/room';
import { button, card, dialog, field, link, rows, sees, submit } from './support/screen';
import { payFromWallet } from './support/wallet';

/** Credit, bonus credit, points, stamps and tokens. */
const balances = (page: Page) => page.locator('.figures dd');
const entries = (page: Page) => rows(page, 'Statement').locator('.item-figures');

/** As a card reader does it: every key at once, to whatever has the focus, and then Enter. */
async function scan(page: Page, number: string) {
  await page.keyboard.type(number);
  await page.keyboard.press('Enter');
}

/** Ana, in a house that adds 20 and 2 tokens to a top-up of 100. */
async function member({ server }: House) {
  await server.api('POST /api/v1/top-up-offers', {
    name: 'Hundred',
    min_amount: 10_000,
    bonus: { amount: 2000, rate: null },
    tokens: 2,
  });
  return playerNamed(server, 'Ana Lopes');
}

const topUp = ({ server }: House, player_id: string, amount: number) =>
  server.api('POST /api/v1/wallets/{player_id}/deposits', { player_id, amount, method: 'cash' });

scene('the desk finds a member by their card, and works their wallet', async (house) => {
  const { server } = house;
  const ana = await member(house);
  await playerNamed(server, 'Bo Chen');
  await server.api('POST /api/v1/tiers', { name: 'Gold' });
  await server.api('PUT /api/v1/settings', { stamp_period_mode: 'hours', stamp_max_per_period: 3 });
  await server.api('POST /api/v1/drawers', { name: 'Bar' });
  const page = await house.visit(`/players/${ana}`, { viewport: tablet.viewport });

  await button(page, 'Add a card').click();
  await scan(page, '04A1B2C3');
  await sees(rows(page, 'Cards'), 'Card ending B2C3 Revoke');
  await button(page, 'Make a QR code').click();
  await dialog(page).getByRole('img', { name: 'QR code' }).waitFor();
  await submit(page, 'Close');
  await button(page, 'Give a tier').click();
  await field(dialog(page), 'Gold').check();
  await field(page, 'Last day, if it ends').fill('2099-06-30');
  await submit(page, 'Give');
  await sees(card(page, 'Tier').locator('strong, p'), 'Gold', 'Until 30 Jun 2099, 23:59');
  await button(page, 'Take away').click();
  await sees(card(page, 'Tier').locator('strong, p'), 'No tier.');

  await link(page, 'Back').click();
  await field(page, 'Search').waitFor();
  await scan(page, '04a1b2c3');
  await sees(headline(page), 'Ana Lopes');
  await button(page, 'Top up').click();
  await button(dialog(page), '€100').click();
  await field(dialog(page), 'Card').check();
  await field(page, 'Reference').fill('<b>77</b>');
  await sees(dialog(page).getByRole('note'), 'It earns €20.00 bonus, 2 tokens.');
  await submit(page, 'Top up €100.00');
  await sees(said(page), 'Topped up €100.00, which earned €20.00 bonus, 2 tokens');

  await link(page, 'Statement and more').click();
  await sees(balances(page), '€100.00', '€20.00', '0', '0', '2');
  const bill = await payFromWallet(server, ana, 'Coffee', 750);
  await sees(entries(page).first(), '−€7.50 bonus €12.50');
  assert.equal(await link(page, /^Payment/).getAttribute('href'), `/invoices/${bill}`);
  assert.match(await rows(page, 'Deposits').innerText(), /Card · <b>77<\/b>/);

  await button(page, 'Refund').click();
  await field(page, 'Amount').fill('60');
  await sees(dialog(page).getByRole('definition'), '€12.50', '€7.50', '€52.50 · Card');
  await field(page, 'Reason').fill('Moving away');
  await submit(page, 'Refund');
  await sees(said(page), 'Recorded. Pay out €52.50 · Card');
  await sees(balances(page), '€40.00', '€0.00', '0', '0', '0');

  await button(page, 'Pay out').click();
  await field(page, 'Amount').fill('40,01');
  await field(page, 'Reason').fill('Winnings');
  await button(dialog(page), 'Pay out').click();
  assert.match(await dialog(page).getByRole('alert').innerText(), /€40\.00/);
  await field(page, 'Amount').fill('15');
  await field(page, 'Drawer').selectOption({ label: 'Bar' });
  await submit(page, 'Pay out');
  const { drawers } = await server.api('GET /api/v1/drawers', {});
  assert.deepEqual(
    drawers.map(({ cash }) => cash),
    [0, 0, -1500],
  );

  await button(page, 'Comp credit').click();
  await field(page, 'Amount').fill('5');
  await field(page, 'Reason').fill('Torn cloth');
  await field(page, 'Last day, if it ends').fill('2099-01-31');
  await submit(page, 'Give');
  await sees(rows(page, 'Bonus credit'), 'Expires 31 Jan 2099, 23:59 €5.00');

  await button(page, 'Give stamps').click();
  await field(page, 'How many').fill('5');
  await submit(page, 'Give');
  await sees(said(page), 'Stamps given: 3 of 5. The cap allows no more for now.');
  await button(page, 'Points or tokens').click();
  await field(page, 'How many').fill('250');
  await field(page, 'Reason').fill('Birthday');
  await submit(page, 'Give');
  await sees(balances(page), '€25.00', '€5.00', '250', '3', '0');

  await link(page, 'Back').click();
  await button(rows(page, 'Cards').first(), 'Revoke').click();
  await sees(rows(page, 'Cards'), 'QR code Revoke');
  assert.deepEqual((await server.api('GET /api/v1/players', { q: '04A1B2C3' })).players, []);
});

scene(
  'an operator sees deposits arrive, and what a refund or a pay-out would cost',
  async (house) => {
    const ana = await member(house);
    const page = await house.visit(`/players/${ana}/wallet`, { role: 'operator' });
    await page.getByText('No top-up yet.').waitFor();
    await topUp(house, ana, 10_000);
    await payFromWallet(house.server, ana, 'Coffee', 500);
    await sees(balances(page), '€100.00', '€15.00', '0', '0', '2');

    await button(rows(page, 'Deposits'), 'Refund').click();
    await sees(dialog(page).getByRole('definition'), '€15.00', '€5.00', '€95.00 · Cash');
    await submit(page, 'Close');
    await button(page, 'Pay out').click();
    await dialog(page).getByText('Credit available: €95.00').waitFor();
    await field(page, 'Amount').fill('10');
    await sees(
      dialog(page).getByRole('note'),
      'Above €0.00, a top-up loses the bonus that its spending has not earned.',
    );
  },
);

scene(
  'the built-in drawers are named in the reader’s language, until they are renamed',
  async (house) => {
    const page = await house.visit('/shifts', { locale: 'zh-CN' });
    const names = page.locator('li.item strong');
    await sees(names, '收银台', '账房');
    const [till] = (await house.server.api('GET /api/v1/drawers', {})).drawers;
    assert.ok(till);
    await house.server.api('PUT /api/v1/drawers/{drawer_id}', {
      drawer_id: till.id,
      name: 'Front',
    });
    await sees(names, 'Front', '账房');
  },
);

scene('a member sees their wallet, their code and their receipts', async (house) => {
  const { server } = house;
  const ana = await member(house);
  const phone = await phoneOf(house, 'Ana Lopes');
  await link(phone, 'Wallet').click();
  await phone.getByText('Nothing has gone in or out yet.').waitFor();
  await button(phone, 'Make a QR code').click();
  await phone.getByRole('img', { name: 'QR code' }).waitFor();

  await topUp(house, ana, 10_000);
  await payFromWallet(server, ana, 'Cue tip', 2600);
  await sees(balances(phone), '€94.00', '€0.00', '0', '0', '2');
  await sees(entries(phone).first(), '−€6.00 credit €94.00 −€20.00 bonus €0.00');

  await link(phone, 'Receipts').click();
  await link(phone, /^Cue tip/).click();
  await sees(headline(phone), 'Receipt');
  await phone.getByText(/OR\w+000001/).waitFor();
  await phone.getByText('€26.00').first().waitFor();
});

scene(
  'a member is seated by their code, buys in from the wallet and cashes out to it',
  async (house) => {
    const { server } = house;
    const player_id = await playerNamed(server, 'Ana Lopes');
    const [code] = (await server.api('POST /api/v1/players/{player_id}/cards', { player_id }))
      .cards;
    assert.ok(code);
    await topUp(house, player_id, 15_000);
    const base = async () =>
      (await server.api('GET /api/v1/wallets/{player_id}', { player_id })).base;
    const table = await openTable(server, 1);
    const page = await house.visit(`/floor/tables/${table.id}`, { role: 'operator' });

    await atSeat(page, 2);
    await field(dialog(page), 'Player').focus();
    await scan(page, '0099887766');
    await sees(said(page), 'Nobody has that phone, card or code');
    await scan(page, code.number);
    await button(page, 'Someone other than Ana Lopes').waitFor();
    await button(page, 'From the wallet').click();
    await field(page, 'Amount').fill('120');
    await dialog(page).getByText('Credit available: €150.00').waitFor();
    await submit(page, 'Seat player');
    await sees(place(page, 2), 'Seat 2 Ana Lopes €120');
    assert.equal(await base(), 3000);

    await atSeat(page, 2, 'Cash out');
    await field(page, 'Amount').fill('80,50');
    await field(page, 'Into the wallet').check();
    await submit(page, 'Cash out');
    assert.equal(await base(), 11_050);
    assert.equal((await server.api('GET /api/v1/cash/cage', {})).cash, 0);
    assert.equal((await server.api('GET /api/v1/players', {})).players.length, 1);
  },
);
