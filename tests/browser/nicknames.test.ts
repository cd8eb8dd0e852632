import assert from 'node:assert/strict';
import { scene } from './support/house';
import { button, card, field, link, submit } from './support/screen';
import { addTournament } from './support/tournament';

scene('a nickname is kept, shown and found', async (house) => {
  const page = await house.visit('/players', { role: 'operator' });
  await button(page, 'New player').click();
  await field(page, 'Name').fill('Rudolf Wanderone');
  await field(page, 'Nickname').fill('Fats');
  await submit(page, 'Save');
  await page.getByText('“Fats”').waitFor();
  assert.equal(await card(page, 'Personal data').count(), 0);

  await link(page, 'Back').click();
  await field(page, 'Search').fill('fats');
  await link(page, 'Rudolf Wanderone “Fats”').click();
  await button(page, 'Edit details').click();
  await field(page, 'Nickname').fill('');
  await submit(page, 'Save');
  await page.getByText('“Fats”').waitFor({ state: 'detached' });
});

scene('a nickname picks its player, and shows in a tournament’s list', async (house) => {
  await house.server.api('POST /api/v1/players', { name: 'Rudolf', nickname: 'Fats' });
  const friday = await addTournament(house.server, 1);
  await friday.enter('Rudolf');
  const page = await house.visit(friday.path);
  await link(page, 'Rudolf “Fats”').waitFor();

  await page.goto(`/players/${(await friday.player('Ana')).player_id}`);
  await field(page, 'Merge a duplicate into this player').first().fill('fats');
  await page.getByRole('option', { name: 'Rudolf “Fats”' }).waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Merge Rudolf into Ana' }).waitFor();
});
