import assert from 'node:assert/strict';
import { playGame } from './support/games';
import { scene } from './support/house';
import { button, card, field, link, sees } from './support/screen';

scene('a password signs in over plain HTTP, to the page that was asked for', async (house) => {
  const email = house.addUser('operator', 'pocket rockets');
  const page = await house.phone();
  await page.goto('/players');
  assert.deepEqual(
    await page.evaluate(() => [isSecureContext, 'clipboard' in navigator, 'randomUUID' in crypto]),
    [false, false, false],
  );

  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill('seven deuce');
  await button(page, 'Sign in').click();
  await sees(page.getByRole('alert'), 'The email, password or link is not right.');

  await field(page, 'Password').fill('pocket rockets');
  await button(page, 'Sign in').click();
  await page.getByRole('heading', { name: 'Players' }).waitFor();

  await button(page, 'Settings').click();
  await button(page, 'Sign out').click();
  await page.getByRole('heading', { name: 'Sign in' }).waitFor();
});

scene('a sign-in link works once', async (house) => {
  const path = house.signInLink(house.addUser('owner'));
  const [first, second] = [await house.phone(), await house.phone()];
  await first.goto(path);
  await first.waitForURL('/games');
  await second.goto(path);
  await sees(second.getByRole('alert'), 'The email, password or link is not right.');
});

scene('a user who is disabled is shown the door without touching the screen', async (house) => {
  const game = await playGame(house.server, 'Friday', { Ana: [5000] });
  const page = await house.visit(`/games/${game}`, { role: 'operator' });
  await card(page, 'Players').waitFor();
  house.server.run(['user', 'disable', 'operator1@example.com']);
  await sees(page.getByRole('heading'), 'Sign in');
});

scene('an auditor is offered nothing that changes the books', async (house) => {
  const game = await playGame(house.server, 'Friday', { Ana: [5000, 5000] });
  const page = await house.visit(`/games/${game}`, { role: 'auditor' });
  await card(page, 'Players').waitFor();
  await sees(page.getByRole('main').getByRole('button'));
  assert.equal(await link(page, 'Import').count(), 0);

  await link(page, 'Settlement').click();
  await card(page, 'Who pays whom').waitFor();
  await sees(page.getByRole('main').locator('button, select, input'));
});

scene('a second venue has games of its own', async (house) => {
  await playGame(house.server, 'At home', {});
  await house.server.api('POST /api/v1/venues', { name: 'Porto', code: 'OPO', zone: 'UTC' });
  const page = await house.visit('/games');
  await link(page, /^At home/).waitFor();

  await button(page, 'Settings').click();
  await field(page, 'Venue').selectOption({ label: 'Porto' });
  await sees(page.locator('.empty'), 'No games yet. Start one, or import a ledger.');
});
