import assert from 'node:assert/strict';
import { timedScene } from './support/house';
import { playerNamed, tablet } from './support/room';
import { button, card, dialog, field, link, rows, sees, submit, toast } from './support/screen';
import { choose, entries, printed } from './support/till';

timedScene(
  'a counter sale takes two tenders, and its reprint differs by the copy mark',
  async (house) => {
    const { server } = house;
    await server.waitUntil('2030-07-01T19:00:00Z');
    await server.api('PUT /api/v1/settings', {
      service_charge_rate: 0.1,
      tax_rate: 0.2,
      operator_discount_limit: 0.25,
      legal_name: 'Tacos & Giz <Lda>',
      tax_number: 'PT501234567',
      receipt_language: 'pt',
    });
    await server.api('POST /api/v1/items', { name: 'Beer', category: 'Bar', price: 400 });
    const page = await house.visit('/invoices', { role: 'operator', ...tablet });

    await link(page, 'New sale').click();
    await button(page, 'Beer €4.00').click();
    await button(page, 'One more: Beer').click();
    await button(page, 'Something else').click();
    await field(page, 'Description').fill('Cue tip');
    await field(page, 'Price').fill('12');
    await submit(page, 'Add');
    await button(page, 'Discount').click();
    await page.getByRole('textbox', { name: 'Percent' }).fill('26');
    await submit(page, 'Apply');
    await page.getByText('This discount needs a manager’s PIN.').waitFor();
    await button(page, 'Discount').click();
    await page.getByRole('textbox', { name: 'Percent' }).fill('25');
    await submit(page, 'Apply');
    await sees(
      entries(card(page, 'Proforma')),
      'Subtotal €20.00',
      'Discount −€5.00',
      'Coupon €0.00',
      'Member or offer €0.00',
      'Service charge €1.50',
      'Tax added €3.30',
      'Rounding €0.00',
      'Total €19.80',
      '20% tax on €16.50 €3.30',
    );

    await button(page, 'Charge').click();
    await choose(page, 'Card');
    await field(page, 'Amount').fill('12');
    await field(page, 'Reference').fill('4417');
    await field(page, 'Tip').fill('1');
    await button(page, 'Add another tender').click();
    await button(page, '€10').click();
    await sees(entries(dialog(page)), 'Card 4417 €12.00', 'Left to pay €7.80', 'Change €2.20');
    await submit(page, 'Take €22.00');
    await sees(toast(page).locator('span'), 'Give €2.20 in change');
    const number = await page.getByRole('heading', { level: 1 }).innerText();
    assert.match(number, /^OR30\w*000001$/);

    await button(page, 'Receipt').click();
    const original = await printed(page, 'Print 80 mm');
    assert.equal(original[0], 'Tacos & Giz <Lda>');
    const from = original.indexOf('Nº fiscal PT501234567');
    assert.equal(
      original.slice(from).join(' | '),
      [
        `Nº fiscal PT501234567 | Recibo ${number} | 2030-07-01 20:00`,
        'Beer | 2 × € 4,00 | € 8,00 | Cue tip | € 12,00',
        'Subtotal | € 20,00 | Desconto | −€ 5,00 | Taxa de serviço | € 1,50',
        'Imposto acrescido | € 3,30 | Total | € 19,80 | Imposto de 20% sobre € 16,50 | € 3,30',
        'Cartão | 4417 | € 12,00 | Gorjeta | € 1,00 | Dinheiro | € 10,00 | Troco | € 2,20',
        'Escaneie para conferir este recibo',
      ].join(' | '),
    );

    await button(page, 'Share').click();
    await button(page, 'Make a link').click();
    const guest = await house.phone({ locale: 'es-MX' });
    await guest.goto(await field(page, 'Link').inputValue());
    await sees(guest.getByRole('heading'), `Recibo ${number}`);

    await server.api('PUT /api/v1/settings', { legal_name: 'Other', receipt_language: 'en' });
    await server.wait(60);
    const other = await house.visit('/invoices', { role: 'operator', locale: 'es-MX' });
    await field(other, 'Número de recibo').fill(number.toLowerCase());
    await link(other, new RegExp(number)).click();
    await button(other, 'Recibo').click();
    const reprint = await printed(other, 'Imprimir A4');
    assert.deepEqual(
      reprint.filter((line) => line !== 'CÓPIA'),
      original,
    );
    assert.equal(reprint.length, original.length + 1);
  },
);

timedScene(
  'a bill is changed, split and put back, left as a debt and written off',
  async (house) => {
    const { server } = house;
    await playerNamed(server, 'Ana');
    await server.api('POST /api/v1/items', { name: 'Beer', price: 400 });
    const { id } = await server.api('POST /api/v1/invoices', {
      lines: [{ description: 'Lesson', unit_price: 3000 }],
    });
    const page = await house.visit(`/invoices/${id}`, { role: 'manager' });
    const auditor = await house.visit(`/invoices/${id}`, { role: 'auditor' });
    const payments = entries(card(auditor, 'Payments'));

    await button(page, 'Add items').click();
    await button(page, 'Beer €4.00').click();
    await sees(dialog(page).getByRole('note'), 'Added Beer · To pay €34.00');
    await submit(page, 'Close');
    await button(page, 'Member').click();
    await page.getByRole('combobox').fill('an');
    await page.getByRole('option', { name: 'Ana' }).click();
    await button(page, 'Ana').click();
    await submit(page, 'No member');
    await button(page, 'Member').waitFor();
    await button(page, 'Comp').click();
    await field(page, 'What is on the house').selectOption('Beer');
    await field(page, 'Reason').fill('Spilt');
    await submit(page, 'Comp');
    await sees(payments, 'To pay €30.00');
    await sees(auditor.getByRole('main').getByRole('button'));

    await button(page, 'Split').click();
    await choose(page, 'By amount');
    await field(page, 'Part 1').fill('10');
    assert.ok(await button(page, 'Split in 2').isDisabled());
    await field(page, 'Part 2').fill('20');
    await submit(page, 'Split in 2');
    await sees(rows(page, 'Parts'), 'Part 1 €10.00 Pending', 'Part 2 €20.00 Pending');
    await button(page, 'Put back together').click();

    await button(page, 'Pay later').click();
    await submit(page, 'Pay later');
    await button(page, 'Pay').click();
    await field(page, 'Amount').fill('5');
    await submit(page, 'Take €5.00');
    await button(page, 'Write off').click();
    await field(page, 'Reason').fill('Left town');
    await submit(page, 'Write off');
    await sees(payments, 'Cash €5.00', 'Written off €25.00', 'To pay €0.00');

    await page.goto('/shifts');
    await sees(rows(page, 'Drawers').locator('p'), 'Cash outside a shift: €5.00', 'No shift');
  },
);

timedScene(
  'a member pays with points, wallet and rounded cash, and a void gives it back',
  async (house) => {
    const { server } = house;
    await server.api('PUT /api/v1/settings', { rounding_step: 5, round_cash_only: true });
    await server.api('POST /api/v1/items', { name: 'Chalk', points_price: 50 });
    await server.api('POST /api/v1/items', { name: 'Glove', price: 1233 });
    const { id: player_id } = await server.api('POST /api/v1/players', { name: 'Ana' });
    const wallet = '/api/v1/wallets/{player_id}';
    await server.api(`POST ${wallet}/deposits`, { player_id, amount: 1000, method: 'card' });
    await server.api(`POST ${wallet}/rewards`, {
      player_id,
      unit: 'points',
      count: 60,
      reason: 'Welcome',
    });
    const held = async () => {
      const { base, points } = await server.api(`GET ${wallet}`, { player_id });
      return { base, points };
    };
    const page = await house.visit('/invoices/new', { role: 'manager' });

    assert.ok(await button(page, 'Chalk Points: 50').isDisabled());
    await button(page, 'Member').click();
    await page.getByRole('combobox').fill('an');
    await page.getByRole('option', { name: 'Ana' }).click();
    await button(page, 'Chalk Points: 50').click();
    await button(page, 'Glove €12.33').click();
    await button(page, 'Charge').click();
    await choose(page, 'Wallet');
    await button(page, 'Take €10.00').waitFor();
    await field(page, 'Amount').fill('12.33');
    await button(page, 'Take €12.33').click();
    await dialog(page).getByRole('alert').waitFor();
    await field(page, 'Amount').fill('10');
    await button(page, 'Add another tender').click();
    await sees(entries(dialog(page)), 'Wallet €10.00', 'Left to pay €2.35');
    await submit(page, 'Take €12.35');
    assert.deepEqual(await held(), { base: 0, points: 10 });

    await button(page, 'Void').click();
    await field(page, 'Reason').fill('Wrong member');
    await submit(page, 'Void');
    await sees(page.locator('.page-head .badge'), 'Voided');
    assert.deepEqual(await held(), { base: 1000, points: 60 });
  },
);
