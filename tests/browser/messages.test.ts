import assert from 'node:assert/strict';
import { createECDH } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { scene, type House } from './support/house';
import { phoneOf, playerLink } from './support/lobby';
import { openTable, tablet } from './support/room';
import { button, card, field, rows, sees, submit, toast } from './support/screen';

// The only outside service that this file's servers know, and it refuses everything.
const standIn = createServer((_, response) => {
  response.writeHead(400).end(JSON.stringify({ code: 21610, message: 'Unsubscribed recipient' }));
});
await once(standIn.listen(0, '127.0.0.1').unref(), 'listening');
const origin = `http://127.0.0.1:${(standIn.address() as AddressInfo).port}`;
Object.assign(process.env, {
  BAIZE_TWILIO_URL: origin,
  BAIZE_TWILIO_ACCOUNT: `AC${'0'.repeat(32)}`,
  BAIZE_TWILIO_TOKEN: 'not-a-real-token',
  BAIZE_TWILIO_TOKEN_FILE: '',
  BAIZE_TWILIO_FROM: '+15005550006',
  BAIZE_PUSH_ORIGIN: origin,
});

const notices = (page: Page) => rows(page, 'Messages that may not have arrived');

async function call({ server }: House, waitlist_id: string, name: string, phone: string) {
  const { id: player_id } = await server.api('POST /api/v1/players', { name, phone });
  await server.api('POST /api/v1/cash/waitlists/{waitlist_id}/join', { waitlist_id, player_id });
}

/** A real subscription would reach the browser's real push service, so the page gets this one. */
function pretendedPush(permission: NotificationPermission): string {
  const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) };
  return `
    const json = ${JSON.stringify({ endpoint: `${origin}/phone`, keys })};
    const held = { ...json, toJSON: () => json, unsubscribe: async () => delete localStorage.held };
    const worker = { pushManager: {
      getSubscription: async () => (localStorage.held ? held : null),
      subscribe: async () => (localStorage.held = 1) && held,
    } };
    const give = (owner, name, value) => Object.defineProperty(owner, name, { value });
    give(window, 'isSecureContext', true);
    give(window, 'PushManager', {});
    give(window, 'Notification', {
      permission: 'default',
      requestPermission: async () => (Notification.permission = '${permission}'),
    });
    give(navigator, 'serviceWorker', {
      ready: worker, register: async () => worker, getRegistration: async () => worker,
    });`;
}

async function accountOn(house: House, permission: NotificationPermission) {
  const page = await house.phone();
  await page.addInitScript(pretendedPush(permission));
  await page.goto(await playerLink(house, 'Ana'));
  await page.waitForURL('/me');
  await page.goto('/me/account');
  await button(page, 'Notify me when the app is closed').click();
  return page;
}

const note = (page: Page) => card(page, 'When you are called').getByRole('note');

scene('an SMS that fails is shown on the floor, live, until it is dismissed', async (house) => {
  const { waitlist_id } = await openTable(house.server, 1);
  const desk = await house.visit('/settings/messages', { ...tablet, role: 'manager' });
  await field(desk, 'Send calls by SMS too').check();
  await field(desk, 'Country calling code').fill('+351');
  await button(desk, 'Save').click();
  await sees(toast(desk), 'Message settings saved');
  await desk.goto('/floor');
  const auditor = await house.visit('/waitlists', { role: 'auditor' });

  await call(house, waitlist_id, '<b>Ana</b>', '912 345 678');
  await sees(notices(desk).locator('strong'), 'The SMS to <b>Ana</b> was not sent');
  assert.match(await notices(auditor).innerText(), /The provider refused it \(21610\)$/);
  await button(notices(desk), 'Dismiss').click();
  await sees(notices(auditor));

  for (const name of ['Bo', 'Cy', 'Di', 'Ed']) await call(house, waitlist_id, name, '912');
  await desk.getByText('And 1 earlier').waitFor();
  assert.match(await notices(desk).first().innerText(), /number is incomplete or not valid/);
  await button(desk, 'Dismiss all').click();
  await sees(notices(auditor));
});

scene('a player is told why there are no notifications', async (house) => {
  const plain = await phoneOf(house, 'Bo');
  await plain.goto('/me/account');
  assert.match(await note(plain).innerText(), /does not use HTTPS/);
  assert.match(await note(await accountOn(house, 'denied')).innerText(), /are blocked/);
});

scene('a player turns notifications on and off, and signing out turns them off', async (house) => {
  const forgotten = async () =>
    (await house.server.api('GET /api/v1/events', { kind: 'outbox.device_forgotten' })).events;
  const page = await accountOn(house, 'granted');
  await sees(note(page), 'This phone is notified of your calls, even when the app is closed.');
  await page.reload();
  await button(page, 'Stop notifying me').click();
  await button(page, 'Notify me when the app is closed').click();
  await note(page).waitFor();
  assert.equal((await forgotten()).length, 1);

  await button(page, 'Sign out').click();
  await submit(page, 'Sign out');
  assert.equal((await forgotten()).length, 2);
});
