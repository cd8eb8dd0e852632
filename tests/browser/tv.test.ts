import assert from 'node:assert/strict';
import type { Page } from 'playwright-core';
import { scene } from './support/house';
import { displayLink, fullHd, headline, television } from './support/lobby';
import { fill, gameType, join, openTable, setRules, sit, stand } from './support/room';
import { card, rows, sees } from './support/screen';

const gameRows = (tv: Page) => tv.locator('tbody tr');
const seats = (tv: Page) => tv.getByRole('main').getByRole('listitem');

/** The text of whatever reaches outside the part of the screen that holds it. */
const overflowing = (tv: Page) =>
  tv.locator('.tv > :is(header, main, footer)').evaluateAll((parts) =>
    parts.flatMap((part) => {
      const bottom = Math.min(part.getBoundingClientRect().bottom, innerHeight) + 1;
      return [...part.querySelectorAll('tr, li, time')]
        .filter((shown) => {
          const box = shown.getBoundingClientRect();
          return box.bottom > bottom || box.right > innerWidth;
        })
        .map((shown) => shown.textContent);
    }),
  );

scene('the games view follows seats, lists and the jackpot', async (house) => {
  const { server } = house;
  const tv = await television(house, '?view=games');
  await sees(tv.getByRole('main'), 'No games are running.');

  const { id: rake_id } = await server.api('POST /api/v1/cash/rake-structures', {
    name: 'With a jackpot',
    type: 'flat',
    flat_amount: 300,
    jackpot_drop: 200,
  });
  const table = await openTable(server, 7, { max_players: 2, rake_id });
  await sees(gameRows(tv), "NLH 1/2 No-Limit Hold'em €100 – €300 1 2 Table 7 –");

  await fill(server, table, 'Ana Lopes', 'Bo Chen');
  await join(server, table.waitlist_id, 'Cy Young');
  const wanted = { game_type_id: await gameType(server, 'NLH'), stakes: '5/10' };
  await server.api('POST /api/v1/cash/waitlists', wanted);
  await server.api('POST /api/v1/cash/tables/{table_id}/hands', { table_id: table.id, pot: 9000 });
  await sees(
    gameRows(tv),
    "NLH 1/2 No-Limit Hold'em €100 – €300 1 Full 1",
    "NLH 5/10 No-Limit Hold'em Interest list –",
  );
  await sees(tv.getByText(/^Jackpot/), 'Jackpot €2.00');
});

scene('the lists view gives initials, and a called player their table', async (house) => {
  const table = await openTable(house.server, 7, { max_players: 2 });
  await fill(house.server, table, 'Ana Lopes', 'Bo Chen');
  await join(house.server, table.waitlist_id, 'Cy Young', '<b>Di</b> Prince');
  const tv = await television(house, '?view=lists');
  await sees(rows(tv, 'NLH 1/2'), '1 Cy Y.', '2 <b>Di</b> P.');

  await stand(house.server, table, 1);
  await sees(rows(tv, 'NLH 1/2'), '1 Cy Y. Table 7', '2 <b>Di</b> P.');
  await sees(rows(tv, 'Seat ready'), 'Cy Y. Table 7');
});

scene('the table view shows each seat, until the table closes', async (house) => {
  const { server } = house;
  await openTable(server, 1);
  const table = await openTable(server, 7, { max_players: 4 });
  const table_id = table.id;
  await fill(server, table, 'Ana Lopes', 'Bo Chen');
  await server.api('POST /api/v1/cash/tables/{table_id}/seats/{seat}/away', { table_id, seat: 2 });
  await server.api('POST /api/v1/cash/tables/{table_id}/seats/{seat}/reserve', {
    table_id,
    seat: 3,
  });

  const tv = await television(house, '?view=table&table=7');
  await sees(seats(tv), '1 Ana L.', '2 · away Bo C.', '3 Reserved', '4 Free');
  assert.deepEqual(await overflowing(tv), []);

  await server.api('POST /api/v1/cash/tables/{table_id}/close', { table_id });
  await sees(tv.getByRole('main'), 'Table 7 is not open.');
});

scene('a full room is paged through at the house’s pace, and every page fits', async (house) => {
  const { server } = house;
  await setRules(server, { cycle_seconds: 600, auto_call: false });
  const tables = [];
  for (let n = 0; n < 40; n++)
    tables.push(await openTable(server, n + 1, { stakes: `S${n % 15}` }));
  const names = Array.from({ length: 60 }, (_, n) => `Player${n + 1} Surname`);
  await join(server, tables[0]?.waitlist_id ?? '', ...names);

  for (const viewport of [fullHd.viewport, { width: 3840, height: 2160 }]) {
    const tv = await house.phone({ viewport });
    await tv.clock.install();
    await tv.goto((await displayLink(house)).path);
    const games = [];
    const waiting = [];
    for (const page of ['1 / 4', '2 / 4', '3 / 4', '4 / 4']) {
      await sees(tv.locator('.tv-page'), page);
      assert.deepEqual(await overflowing(tv), []);
      games.push(...(await tv.getByRole('rowheader').allInnerTexts()));
      waiting.push(...(await tv.locator('.tv-name').allInnerTexts()));
      await tv.clock.fastForward('09:00');
      await sees(tv.locator('.tv-page'), page);
      await tv.clock.fastForward('01:00');
    }
    await sees(headline(tv), 'Games running');
    assert.equal(new Set(games).size, 15);
    assert.deepEqual(
      waiting,
      names.map((name) => name.replace('Surname', 'S.')),
    );
    await tv.close();
  }
});

scene('a television says it is out of date, and recovers from a restart', async (house) => {
  const table = await openTable(house.server, 7, { max_players: 2 });
  const tv = await television(house, '?view=table&table=7');
  await sees(seats(tv), '1 Free', '2 Free');

  await house.server.kill();
  await tv
    .getByRole('alert')
    .getByText(/^Out of date: no connection since \d\d:\d\d/)
    .waitFor();
  await sees(seats(tv), '1 Free', '2 Free');

  await house.server.start();
  await sit(house.server, table, 2, 'Ana Lopes');
  await sees(seats(tv), '1 Free', '2 Ana L.');
  await sees(tv.getByRole('alert'));
});

scene('a television replaces a socket that has died in silence', async (house) => {
  const table = await openTable(house.server, 7, { max_players: 2 });
  const tv = await house.phone(fullHd);
  let sockets = 0;
  await tv.routeWebSocket(/\/ws\//, (socket) => {
    // The first stays open and says nothing.
    if (++sockets > 1) socket.connectToServer();
  });
  await tv.goto((await displayLink(house, '?view=table&table=7')).path);
  await sees(seats(tv), '1 Free', '2 Free');
  await sit(house.server, table, 1, 'Ana Lopes');
  await sees(seats(tv), '1 Ana L.', '2 Free');

  // With requests cut off, only a socket that works can bring the next change.
  await tv.route('/api/**', (request) => request.abort());
  await sit(house.server, table, 2, 'Bo Chen');
  await sees(seats(tv), '1 Ana L.', '2 Bo C.');
});

scene('a television loads a new release of the client, and only a new one', async (house) => {
  const tv = await house.phone(fullHd);
  await tv.clock.install();
  await tv.goto((await displayLink(house)).path);
  await sees(tv.getByRole('main'), 'No games are running.');
  let loads = 0;
  tv.on('load', () => loads++);

  await Promise.all([tv.waitForResponse('/api/auth/me'), tv.clock.fastForward('01:00')]);
  assert.equal(loads, 0);

  const body = '<script type="module" src="/assets/index-next.js"></script>';
  await tv.route('/', (request) => request.fulfill({ contentType: 'text/html', body }));
  await Promise.all([tv.waitForEvent('load'), tv.clock.fastForward('01:00')]);
  await sees(tv.getByRole('main'), 'No games are running.');
});

scene('a revoked television shows nothing of the room, though the room is quiet', async (house) => {
  await openTable(house.server, 7);
  const { id, path } = await displayLink(house, '?view=lists');
  const tv = await house.phone(fullHd);
  await tv.goto(path);
  await card(tv, 'NLH 1/2').waitFor();

  await house.server.api('DELETE /api/v1/displays/{credential_id}', { credential_id: id });
  const notice = 'This display is not linked to the room. Ask a manager for a new link.';
  await sees(tv.locator('body'), notice);
  await tv.reload();
  await sees(tv.locator('body'), notice);
});
