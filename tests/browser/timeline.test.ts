import type { Page } from 'playwright-core';
import { playGame } from './support/games';
import { scene } from './support/house';
import { button, field, link, sees } from './support/screen';

const story = (page: Page) => page.locator('.event > summary > span');

scene('a game’s history is told newest first, live, and narrowed by filters', async (house) => {
  await playGame(house.server, 'Another', { Cy: [100] });
  const session_id = await playGame(house.server, 'Friday', { Ana: [5000, 5000] });
  const page = await house.visit(`/games/${session_id}`);
  await link(page, 'History').click();
  await story(page).first().waitFor();
  await house.server.api('PATCH /api/sessions/{session_id}', { session_id, status: 'ended' });
  await sees(
    story(page),
    'The game Friday ended',
    'Ana cashed out €50.00 in chips, for a payout of €0.00',
    'Ana bought in for €50.00',
    'Ana joined Friday',
    'The game Friday started',
  );

  await page.getByText('Filters').click();
  await field(page, 'Kind').selectOption({ label: 'Buy-in' });
  await sees(story(page), 'Ana bought in for €50.00');
  await button(page, 'About Friday').click();
  await sees(story(page), 'Ana bought in for €50.00', 'Cy bought in for €1.00');

  await field(page, 'To').fill('2001-01-01T00:00');
  await sees(page.locator('.empty'), 'No events match.');
  await field(page, 'To').clear();
  await story(page).last().click();
  await button(page, 'About Cy').click();
  await sees(story(page), 'Cy bought in for €1.00');
});

scene('the journal shows a buy-in on both sides', async (house) => {
  await playGame(house.server, 'Friday', { Ana: [5000] });
  const page = await house.visit('/timeline/balances');
  await sees(page.locator('td:not(.names)'), '€50.00', '', '', '€50.00');
});
