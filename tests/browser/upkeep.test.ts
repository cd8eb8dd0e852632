import assert from 'node:assert/strict';
import { mkdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { scene } from './support/house';
import { tablet } from './support/room';
import { button, card, dialog, field, link, notes, sees, submit } from './support/screen';

scene(
  'staff are warned until an owner sets a place, and again when a backup fails',
  async (house) => {
    const operator = await house.visit('/players', { role: 'operator' });
    await button(operator, 'No backups').click();
    await dialog(operator).getByText('These books are not being backed up.').waitFor();
    assert.equal(await link(operator, 'Open the status page').count(), 0);

    const page = await house.visit('/players', tablet);
    await button(page, 'No backups').click();
    await link(page, 'Open the status page').click();
    const backup = card(page, 'Backup');
    assert.ok(await button(backup, 'Back up now').isDisabled());

    const { directory } = house.server;
    const [backups, checkpoints] = [join(directory, 'backups'), join(directory, 'checkpoints')];
    await button(backup, 'Set the places').click();
    await field(page, 'Folder for backups').fill(join(directory, 'data', 'backups'));
    await button(dialog(page), 'Save').click();
    await dialog(page).getByRole('alert').getByText('outside the data directory').waitFor();
    mkdirSync(checkpoints);
    await field(page, 'Folder for backups').fill(backups);
    await field(page, 'Backups to keep').fill('3');
    await field(page, 'Folder for checkpoints').fill(checkpoints);
    await submit(page, 'Save');
    await button(page, 'No backups').waitFor({ state: 'detached' });
    assert.deepEqual(await house.server.api('GET /api/v1/upkeep', {}), {
      backup_folder: backups,
      keep: 3,
      checkpoint_folder: checkpoints,
      checkpoint_webhook: null,
    });

    // Setting a place starts its first backup.
    await backup.getByText('Last went well').waitFor();
    await button(backup, 'Back up now').click();
    await backup.getByText('Backup 2 was written and checked.').waitFor();

    renameSync(backups, join(directory, 'unplugged'));
    await button(backup, 'Back up now').click();
    await button(page, 'Backup failed').waitFor();
    await backup.getByText('Last went well').waitFor();
  },
);

scene(
  'support verifies and rebuilds from the status page, and an auditor only checks',
  async (house) => {
    const page = await house.visit('/books/status', { role: 'support' });
    const { position } = await house.server.api('GET /api/v1/status', {});
    await sees(page.locator('.figures dd').first(), String(position));

    const verify = card(page, 'Verify');
    await verify.getByText('Never done.').waitFor();
    await button(verify, 'Verify now').click();
    await sees(notes(verify), 'Every event matches its hashes.');
    await verify.getByText(`up to event ${position}.`).waitFor();

    const against = (text: string) =>
      field(verify, 'Verify against a checkpoint').setInputFiles({
        name: 'checkpoint.txt',
        mimeType: 'text/plain',
        buffer: Buffer.from(text),
      });
    const note = house.server.run(['export', 'checkpoint']);
    await against(note);
    await sees(
      notes(verify),
      'Every event matches its hashes, and the log extends that checkpoint.',
    );
    await against('A shopping list');
    await page.getByText('That file is not a checkpoint.').waitFor();
    await against(note.replace(`\n${position}\n`, `\n${position + 1}\n`));
    await verify.getByText('It found a fault').waitFor();

    const rebuild = card(page, 'Rebuild');
    await button(rebuild, 'Show what would change').click();
    await sees(notes(rebuild), 'A rebuild would change nothing.');
    await button(rebuild, 'Rebuild now').click();
    await sees(notes(rebuild), 'The rows were rebuilt, and are in use.');
    assert.equal(await button(page, 'Set the places').count(), 0);

    const auditor = await house.visit('/books/status', { role: 'auditor' });
    await button(auditor, 'Verify now').waitFor();
    assert.equal(await button(auditor, /^(Rebuild now|Back up now)$/).count(), 0);
  },
);

scene('after the clock jumps, staff are warned and a manager settles the time', async (house) => {
  const { server } = house;
  const leadInDays = async () =>
    Math.floor(
      (Date.parse((await server.api('GET /api/v1/clock', {})).time) - Date.now()) / 864e5 + 0.5,
    );
  await server.jumpClock(20);
  const auditor = await house.visit('/books/status', { role: 'auditor' });
  await card(auditor, 'Clock').getByText('The server shows').waitFor();
  assert.equal(await card(auditor, 'Clock').getByRole('button').count(), 0);

  const page = await house.visit('/players', { role: 'manager', ...tablet });
  await button(page, 'No backups +1').click();
  await dialog(page).getByText('The server’s clock has jumped.').waitFor();
  await link(page, 'Open the status page').click();
  assert.equal(await leadInDays(), 0);

  await button(card(page, 'Clock'), 'Set another time').click();
  await field(page, 'The time now').fill(
    new Date(Date.now() + 3 * 864e5).toISOString().slice(0, 16),
  );
  await submit(page, 'Save');
  assert.equal(await leadInDays(), 3);

  await button(card(page, 'Clock'), 'The server is right').click();
  await submit(page, 'The server is right');
  await card(page, 'Clock').waitFor({ state: 'detached' });
  assert.equal(await leadInDays(), 20);
});
