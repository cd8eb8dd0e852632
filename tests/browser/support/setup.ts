import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { House } from './house';
import { button, card, field } from './screen';
import { Server } from './server';

export const founder = { email: 'rita@example.com', password: 'seven deuce offsuit' };

/** A scene whose server was started with `--setup` on an empty directory. */
export function firstRun(name: string, play: (house: House) => Promise<void>) {
  test(name, async () => {
    const house = new House(await Server.vacant());
    try {
      await play(house);
      assert.deepEqual(house.faults, []);
    } finally {
      await house.close();
    }
  });
}

/** The path of the link that the server printed. */
export function wizardLink({ server }: House): string {
  const [path] = /\/setup#\S+/.exec(server.printed) ?? [];
  assert.ok(path, 'no link was printed');
  return path;
}

/**
 * Clicks through the wizard for a cue hall in euros and Lisbon time, with `Snooker 1` and `2` at 12
 * an hour and `Pool 1` and `2` at 8. It ends on `/welcome`, signed in as the `founder`.
 * `between` runs after each step.
 */
export async function setUpCueHall(house: House, page: Page, between?: () => Promise<unknown>) {
  async function next(step: string) {
    await button(page, 'Next').click();
    await card(page, step).waitFor();
    await between?.();
  }

  await page.goto(wizardLink(house));
  await field(page, 'Name').fill('Corner Pocket');
  await field(page, 'Currency').selectOption('EUR');
  await next('Owner');
  await field(page, 'Email').fill(founder.email);
  await field(page, 'Password').fill(founder.password);
  await field(page, 'Password again').fill(founder.password);
  await next('Kind of place');
  await field(page, 'Cue hall').check();
  await next('Venue');
  await field(page, 'Time zone').fill('Europe/Lisbon');
  await next('Tables');
  await button(page, 'Add a type of table').click();
  for (const [at, type] of ['Snooker', 'Pool'].entries()) {
    await field(page, 'Type').nth(at).fill(type);
    await field(page, 'How many').nth(at).fill('2');
  }
  await next('Rates');
  await field(page, 'Snooker, for an hour').fill('12');
  await field(page, 'Pool, for an hour').fill('8');
  await next('Ready to open');
  await button(page, 'Open the books').click();
  await page.waitForURL('/welcome');
}
