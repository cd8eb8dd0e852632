import assert from 'node:assert/strict';
import { atSeat, cues, names, place, tile } from './support/floor';
import { scene } from './support/house';
import { headline, phoneOf, television } from './support/lobby';
import { fill, join, openTable, setRules, tablet } from './support/room';
import { button, card, field, link, rows, sees, submit } from './support/screen';

scene(
  'a player goes from the list to the cash-out, on a phone, a TV and the floor',
  async (house) => {
    const { server } = house;
    await setRules(server, { cycle_seconds: 3 });
    const table = await openTable(server, 7, { max_players: 2 });
    await fill(server, table, 'Bo Chen', 'Cy Young');

    const floor = await house.visit('/waitlists', { ...tablet, role: 'operator' });
    const tv = await television(house);
    const tableTv = await television(house, '?view=table&table=7');
    const phone = await phoneOf(house, 'Ana Lopes');
    const seatsOnTv = tableTv.getByRole('main').getByRole('listitem');
    const mySeat = card(phone, 'Your seat').locator('dd');

    // She joins from her phone, and someone else joins after her.
    await button(phone, 'Join NLH 1/2').click();
    await sees(rows(phone, 'Your lists'), '1 NLH 1/2 You are next Leave');
    await join(server, table.waitlist_id, 'Di Prince');
    await sees(names(floor, 'NLH 1/2'), 'Ana Lopes', 'Di Prince');
    await sees(rows(tv, 'NLH 1/2'), '1 Ana L.', '2 Di P.');

    // Cy cashes out, and his seat calls her.
    await link(floor, 'Floor').tap();
    await tile(floor, 7).tap();
    await atSeat(floor, 2, 'Cash out');
    await field(floor, 'Amount').fill('80');
    await submit(floor, 'Cash out');
    await sees(headline(phone), 'Your seat is ready');
    await sees(rows(tv, 'Seat ready'), 'Ana L. Table 7');
    await sees(seatsOnTv, '1 Bo C.', '2 Reserved');

    await button(phone, 'On my way').click();
    await card(phone, 'A seat is held for you').getByText('Table 7, seat 2').waitFor();
    await place(floor, 2).getByText('On the way').waitFor();

    // Two taps seat her.
    await link(floor, 'Floor').tap();
    await cues(floor).filter({ hasText: 'Ana Lopes' }).tap();
    await submit(floor, '€200');
    await sees(mySeat.last(), '€200.00');
    await sees(seatsOnTv, '1 Bo C.', '2 Ana L.');
    await sees(rows(tv, 'NLH 1/2'), '1 Di P.');
    await sees(rows(tv, 'Seat ready'));

    await tile(floor, 7).tap();
    await atSeat(floor, 2, 'Rebuy', '€100');
    await sees(mySeat.last(), '€300.00');

    // She leaves a winner, and her seat calls the next in line.
    await atSeat(floor, 2, 'Cash out');
    await field(floor, 'Amount').fill('412,50');
    await submit(floor, 'Cash out');
    await sees(mySeat);
    await sees(rows(tv, 'Seat ready'), 'Di P. Table 7');
    await link(phone, 'History').click();
    await sees(rows(phone, 'Sessions').locator('.item-figures'), '+€112.50 In for €300.00');

    const { cash } = await server.api('GET /api/v1/cash/cage', {});
    assert.equal(cash, 10_000 + 10_000 - 8000 + 20_000 + 10_000 - 41_250);
  },
);
