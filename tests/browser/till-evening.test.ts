import assert from 'node:assert/strict';
import { addTables, tablet, tap } from './support/hall';
import { timedScene } from './support/house';
import {
  button,
  card,
  dialog,
  field,
  link,
  rows,
  seat,
  sees,
  submit,
  toast,
} from './support/screen';
import { choose, entries, named, printed } from './support/till';

timedScene(
  'a walk-in’s bill is split, refunded by PIN, and ends on the shift slip',
  async (house) => {
    const { server } = house;
    await server.waitUntil('2030-07-01T19:00:00Z');
    await server.api('PUT /api/v1/settings', { tax_rate: 0.2, tax_inclusive: true });
    await server.api('POST /api/v1/items', { name: 'Beer', category: 'Bar', price: 300 });
    const manager = await house.visit('/shifts', { role: 'manager' });
    const page = await house.visit('/shifts', { role: 'operator', ...tablet });
    await addTables(server, 1);

    await button(manager, 'Settings').click();
    await button(manager, 'Set my PIN').click();
    await field(manager, 'PIN').fill('80417263');
    await field(manager, 'PIN again').fill('80417263');
    await button(manager, 'Save').click();
    await named(manager, 'Set my PIN').waitFor({ state: 'detached' });

    await button(seat(page, 'Till'), 'Open a shift').click();
    await field(page, 'Float').fill('100');
    await submit(page, 'Open a shift');

    await page.goto('/hall');
    await tap(page, 'P1');
    await submit(page, 'Start');
    await server.wait(90);
    await tap(page, 'P1');
    await submit(page, 'Stop');
    await button(page, 'Add items').click();
    for (const total of ['€21.00', '€24.00']) {
      await button(page, 'Beer €3.00').click();
      await sees(dialog(page).getByRole('note'), `Added Beer · To pay ${total}`);
    }
    await submit(page, 'Close');
    await sees(
      rows(page, 'Lines'),
      'Table time: P1, 1:30:00 €18.00',
      'Beer % €3.00',
      'Beer % €3.00',
    );

    await button(page, 'Split').click();
    await choose(page, 'Items, and share the rest');
    await button(card(page, 'Part 1'), 'One more: Beer').first().click();
    await button(card(page, 'Part 1'), 'One more: Beer').last().click();
    await submit(page, 'Split in 2');
    await sees(rows(page, 'Parts'), 'Part 1 €15.00 Pending', 'Part 2 €9.00 Pending');

    await link(page, /^Part 2/).click();
    await button(page, 'Pay').click();
    await choose(page, 'Card');
    await submit(page, 'Take €9.00');
    await link(page, 'Back').click();
    await link(page, /^Part 1/).click();
    await button(page, 'Pay').click();
    await button(page, '€20').click();
    await submit(page, 'Take €20.00');
    await sees(toast(page).locator('span'), 'Give €5.00 in change');

    const approval = named(page, 'A manager must approve this');
    const refund = named(page, 'Refund');
    await button(page, 'Refund').click();
    await choose(page, 'Some lines');
    await button(refund, 'One more: Beer').first().click();
    await field(page, 'Reason').fill('Flat');
    await button(refund, 'Refund').click();
    await button(approval, 'Close').click();
    await refund.getByRole('alert').waitFor();
    await button(refund, 'Refund').click();
    await field(page, 'PIN').fill('0000');
    await button(approval, 'Approve').click();
    await approval.getByRole('alert').waitFor();
    await field(page, 'PIN').fill('80417263');
    await button(approval, 'Approve').click();
    await refund.waitFor({ state: 'detached' });
    await sees(
      entries(card(page, 'Payments')),
      'Cash Change €5.00 €15.00',
      'Refunded −€3.00',
      'To pay €0.00',
    );
    for (const device of [page, manager]) {
      const kept = await device.evaluate<string>('JSON.stringify([localStorage, sessionStorage])');
      assert.doesNotMatch(kept, /80417263/);
    }
    await button(page, /^Credit note /).click();
    await sees(
      entries(dialog(page)),
      'Beer €3.00',
      'Total €3.00',
      'Includes 20% tax on €2.50 €0.50',
      'Cash €3.00',
    );

    await page.goto('/shifts');
    await link(page, 'Go to the shift').click();
    await button(page, 'Pay out').click();
    await field(page, 'Amount').fill('4,50');
    await field(page, 'Reason').fill('Chalk');
    await submit(page, 'Record');
    assert.doesNotMatch(await page.getByRole('main').innerText(), /107/);
    await button(page, 'Close the shift').click();
    await field(page, 'Cash counted').fill('107');
    await submit(page, 'Close the shift');
    await sees(page.locator('.figures dd'), '€107.50', '€107.00', '−€0.50');
    const slip = await printed(page, 'Print 80 mm');
    assert.equal(
      slip.slice(slip.indexOf('Float')).join(' '),
      [
        'Float €100.00 Sales · Cash (1) €15.00 Sales · Card (1) €9.00',
        'Refunds · Cash (1) −€3.00 Pay-outs · Cash (1) −€4.50',
        'Cash expected €107.50 Cash counted €107.00 Variance −€0.50',
      ].join(' '),
    );
  },
);
