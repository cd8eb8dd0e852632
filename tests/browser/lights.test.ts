import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addTables, tablet, tap } from './support/hall';
import { timedScene } from './support/house';
import { button, card, dialog, field, notes, rows, sees, submit, toast } from './support/screen';
import { freePort } from './support/server';

/** Starts a Mosquitto on loopback, and returns what ends it. */
function startBroker(port: number) {
  const folder = mkdtempSync(join(tmpdir(), 'baize-mosquitto-'));
  const settings = join(folder, 'settings');
  writeFileSync(settings, `listener ${port} 127.0.0.1\nallow_anonymous true\n`);
  const broker = spawn('/usr/sbin/mosquitto', ['-c', settings], { stdio: 'ignore' });
  return () => {
    broker.kill('SIGKILL');
    rmSync(folder, { recursive: true });
  };
}

timedScene('lights are set up and tested, and a free table is lit for cleaning', async (house) => {
  await house.server.waitUntil('2026-07-01T19:00:00Z');
  await addTables(house.server, 2);
  const port = await freePort();
  const page = await house.visit('/settings/lights', tablet);
  const broker = card(page, 'MQTT broker');
  const lamps = rows(page, 'Lamps');

  await button(broker, 'Set up').click();
  await field(page, 'Host name or IP address').fill('127.0.0.1');
  await field(page, 'Port').fill(String(port));
  await field(page, 'User').fill('hall');
  await field(page, 'Password').fill('sesame');
  await submit(page, 'Save');
  await notes(broker).getByText('The broker cannot be reached').waitFor();

  await button(lamps.first(), 'Set up').click();
  await field(page, 'Device').fill('north');
  await submit(page, 'Save');
  await button(lamps.last(), 'Set up').click();
  await field(page, 'Device').fill('north');
  await sees(notes(dialog(page)), 'That output already switches P1.');
  await field(page, 'Relay').selectOption('Another kind');
  await field(page, 'Topic for commands').fill('lamps/{table}');
  await submit(page, 'Save');
  await sees(lamps.locator('p'), 'Off', 'cmnd/north/POWER1', 'Off', 'lamps/P2');
  await button(lamps.first(), 'Test').click();
  await toast(page).getByText('cannot be reached').waitFor();

  const stopBroker = startBroker(port);
  try {
    await sees(notes(broker), 'Connected.');
    await button(lamps.first(), 'Test').click();
    await sees(toast(page), 'The lamp of P1 should blink for two seconds');
  } finally {
    stopBroker();
  }

  const desk = await house.visit('/hall', { role: 'operator' });
  await tap(desk, 'P2');
  await submit(desk, 'Lamp on');
  await sees(toast(desk), 'The lamp of P2 is on until 20:15');
  await desk.goto('/settings/lights');
  await sees(rows(desk, 'Lamps').getByRole('button'), 'Lamp on', 'Lamp off');
  await desk.goto('/timeline');
  await desk.getByText('The lamp of table P2 was switched on by hand, until 20:15').waitFor();
});
