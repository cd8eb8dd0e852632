import assert from 'node:assert/strict';
import { saved } from './support/download';
import { scene } from './support/house';
import { button, card, dialog, field, link, notes, sees, submit } from './support/screen';

scene('a player is exported, held, and then erased with their rewards', async (house) => {
  const { server } = house;
  const { id: player_id } = await server.api('POST /api/v1/players', {
    name: 'Zuleika Prado',
    phone: '912345678',
  });
  await server.api('POST /api/v1/wallets/{player_id}/bonuses', {
    player_id,
    amount: 500,
    reason: 'Welcome',
  });
  const page = await house.visit(`/players/${player_id}`, { role: 'manager' });

  const file = await saved(page, 'Export their data');
  assert.equal(file.name, `player_${player_id}.json`);
  assert.match(JSON.stringify(JSON.parse(file.text)), /Zuleika Prado.*912345678/);

  const auditor = await house.visit(`/players/${player_id}`, { role: 'auditor' });
  await sees(card(auditor, 'Personal data').getByRole('button'), 'Export their data');

  await button(page, 'Legal hold').click();
  await field(page, 'Reason').fill('Court order 12/26');
  await submit(page, 'Place the hold');
  await sees(notes(page), 'Under a legal hold: Court order 12/26');
  assert.ok(await button(page, 'Erase').isDisabled());
  await button(page, 'Lift the hold').click();

  await button(page, 'Erase').click();
  await dialog(page)
    .getByText(/Earlier exports.*beyond its reach/)
    .waitFor();
  await field(page, /^Reason/).fill('Asked in writing');
  assert.ok(await button(page, 'Erase for good').isDisabled());
  await field(page, 'I know that this cannot be undone').check();
  await button(page, 'Erase for good').click();
  await dialog(page).getByRole('alert').getByText('Choose to forfeit them').waitFor();
  await field(page, /^Forfeit/).check();
  await submit(page, 'Erase for good');

  await sees(page.getByRole('heading', { level: 1 }), 'Erased player');
  assert.equal(await card(page, 'Details').count(), 0);
  await link(page, 'History').click();
  await page.getByText('A player was erased: Asked in writing').waitFor();
  assert.doesNotMatch(await page.content(), /Zuleika|912345678/);
});
