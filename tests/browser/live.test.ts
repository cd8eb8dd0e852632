import assert from 'node:assert/strict';
import { amountsOf, playGame } from './support/games';
import { scene } from './support/house';
import {
  button,
  buyIn,
  cashOut,
  dialog,
  field,
  link,
  pasted,
  rows,
  seat,
  sees,
  submit,
  toast,
} from './support/screen';

scene('two phones edit one game, and each sees the other', async (house) => {
  const game = await playGame(house.server, 'Friday', { Ana: [5000], Bo: [5000] });
  const host = await house.visit(`/games/${game}`);
  const dealer = await house.visit(`/games/${game}`, { role: 'operator' });

  await Promise.all([buyIn(host, 'Ana', '20'), buyIn(dealer, 'Bo', '30')]);
  for (const page of [host, dealer]) {
    await sees(rows(page, 'Players').locator('.amount'), '−€70.00', '−€80.00');
  }

  await button(seat(host, 'Ana'), 'Buy in').click();
  await field(host, 'Amount').fill('12,');
  await cashOut(dealer, 'Bo', '0');
  await sees(seat(host, 'Bo').locator('button'), 'Undo cash-out');
  assert.equal(await field(host, 'Amount').inputValue(), '12,');
});

scene('a slow reply does not overwrite what the socket has said since', async (house) => {
  const game = await playGame(house.server, 'Friday', { Ana: [5000] });
  const slow = await house.visit(`/games/${game}`);
  const quick = await house.visit(`/games/${game}`);
  await seat(slow, 'Ana').waitFor();
  // Replies to reads reach this page only when it is told to let them in.
  await slow.evaluate(() => {
    const send = window.fetch.bind(window);
    const letIn = new Promise((resolve) => addEventListener('let in', resolve));
    window.fetch = async (request) => {
      const response = await send(request);
      if ((request as Request).method === 'GET') await letIn;
      return response;
    };
  });

  const answered = slow.waitForResponse(`/api/sessions/${game}`);
  const bought = buyIn(slow, 'Ana', '10');
  await answered;
  await buyIn(quick, 'Ana', '20');
  await sees(seat(slow, 'Ana').locator('.amount'), '−€80.00');

  await slow.evaluate(() => dispatchEvent(new Event('let in')));
  await bought;
  await sees(seat(slow, 'Ana').locator('.amount'), '−€80.00');
});

scene('the list of games shows one started elsewhere', async (house) => {
  const page = await house.visit('/games?by=month');
  await page.locator('.empty').waitFor();
  await playGame(house.server, 'Elsewhere', { Ana: [5000] });
  await sees(link(page, /^Elsewhere/).locator('.amount'), '€50.00');
});

scene('a shared link follows one game, read-only, until it is revoked', async (house) => {
  const game = await playGame(house.server, 'Friday', { Ana: [5000], Bo: [5000] });
  const host = await house.visit(`/games/${game}`);
  await button(host, 'Share').click();
  await button(host, 'Make a link').click();
  await button(host, 'Copy link').click();
  await button(host, 'Copied').waitFor();
  const url = await pasted(host);
  assert.ok(url.startsWith(`${house.url}/shared#`), url);
  await submit(host, 'Close');

  const guest = await house.phone();
  await guest.goto(url);
  await seat(guest, 'Ana').waitFor();
  await sees(guest.getByRole('main').locator('button, a, input'));

  await cashOut(host, 'Ana', '80');
  await cashOut(host, 'Bo', '20');
  await sees(rows(guest, 'Who pays whom'), 'Bo pays Ana €30.00');

  await button(host, 'Share').click();
  await button(host, 'Revoke all links').click();
  await sees(guest.getByRole('alert'), 'This link no longer works. Ask the host for a new one.');
});

scene('a buy-in whose reply is lost is recorded once, across a reload', async (house) => {
  const game = await playGame(house.server, 'Friday', { Ana: [5000] });
  const page = await house.visit(`/games/${game}`);
  await seat(page, 'Ana').waitFor();
  // The request arrives and is recorded, but the page never hears so.
  await page.evaluate(() => {
    const send = window.fetch.bind(window);
    window.fetch = async (request) => {
      await send(request);
      throw new TypeError('The reply was lost');
    };
  });
  await button(seat(page, 'Ana'), 'Buy in').click();
  await button(dialog(page), 'Buy in €50.00').click();
  await sees(page.locator('.offline'), 'No connection. Trying again… 1 change waiting to be sent.');

  await page.reload();
  await sees(toast(page), 'The change that was waiting is recorded');
  await sees(seat(page, 'Ana').locator('.amount'), '−€100.00');
  assert.deepEqual(await amountsOf(house.server, game), [5000, 5000]);
});

scene('a buy-in made while the server is down goes through when it is back', async (house) => {
  const game = await playGame(house.server, 'Friday', { Ana: [5000] });
  const host = await house.visit(`/games/${game}`);
  const watcher = await house.visit(`/games/${game}`);
  await seat(watcher, 'Ana').waitFor();

  await house.server.kill();
  await sees(watcher.getByRole('alert'), 'No connection. Trying again…');
  await sees(seat(watcher, 'Ana').locator('.amount'), '−€50.00');
  const bought = buyIn(host, 'Ana', '25');
  await sees(host.locator('.offline'), 'No connection. Trying again… 1 change waiting to be sent.');

  await house.server.start();
  await bought;
  await sees(seat(watcher, 'Ana').locator('.amount'), '−€75.00');
  await sees(watcher.getByRole('alert'));
  assert.deepEqual(await amountsOf(house.server, game), [5000, 2500]);
});
