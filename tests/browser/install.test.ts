// The player app where a browser allows a service worker, which it does on the loopback address.
import assert from 'node:assert/strict';
import { needWholeBrowser, scene, type House } from './support/house';
import { headline, phoneOf } from './support/lobby';
import { openTable } from './support/room';
import { rows, sees } from './support/screen';

needWholeBrowser();

async function installed(house: House) {
  const origin = `http://127.0.0.1:${house.server.port}`;
  const device = { baseURL: origin, permissions: ['notifications'] };
  const phone = await phoneOf(house, 'Ana Lopes', device);
  await phone.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return { phone, origin, chromium: await phone.context().newCDPSession(phone) };
}

scene('Chromium finds the app fit to install', async (house) => {
  const { phone, origin, chromium } = await installed(house);
  const { errors, data } = await chromium.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  assert.equal((JSON.parse(data ?? '') as { start_url: string }).start_url, '/me');

  // A test's browser is always private, and nothing installs from there.
  const { installabilityErrors } = await chromium.send('Page.getInstallabilityErrors');
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito'),
    [],
  );

  const icon = await phone.locator('link[rel=apple-touch-icon]').getAttribute('href');
  assert.equal((await fetch(`${origin}${icon ?? ''}`)).headers.get('Content-Type'), 'image/png');
});

scene('the app opens without its server, having kept none of its data', async (house) => {
  await openTable(house.server, 7);
  const { phone } = await installed(house);
  await phone.reload();
  await rows(phone, 'Games').waitFor();
  const kept = await phone.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });
  assert.ok(kept.includes('/index.html'));
  assert.deepEqual(
    kept.filter((path) => /^\/(api|ws)/.test(path)),
    [],
  );

  await house.server.kill();
  await phone.goto('/me/history');
  await sees(phone.getByRole('alert'), 'No connection. Trying again…');
  await sees(
    phone.getByRole('main'),
    'The room cannot be reached from here. The app will carry on when it can.',
  );
  await house.server.start();
  await sees(headline(phone), 'History');
});

scene('a push is shown, and a click on it brings up the app', async (house) => {
  const { phone, origin, chromium } = await installed(house);
  const registered = new Promise<string | undefined>((resolve) =>
    chromium.once('ServiceWorker.workerRegistrationUpdated', ({ registrations }) =>
      resolve(registrations[0]?.registrationId),
    ),
  );
  await chromium.send('ServiceWorker.enable');
  const [worker] = phone.context().serviceWorkers();
  assert.ok(worker);
  const showing = worker.evaluate(`new Promise((resolve) => {
    const show = registration.showNotification.bind(registration);
    registration.showNotification = (...all) => show(...all).then(resolve);
  })`);
  await worker.evaluate('"the evaluation before this one has begun"');

  const message = { title: 'Your seat is ready', body: 'Table 7, seat 2', tag: 'call' };
  await chromium.send('ServiceWorker.deliverPushMessage', {
    origin,
    registrationId: (await registered) ?? '',
    data: JSON.stringify(message),
  });
  await showing;
  const shown = await worker.evaluate(`registration.getNotifications().then((all) => {
    self.notification = all[0];
    return all.map(({ title, body, tag }) => ({ title, body, tag }));
  })`);
  assert.deepEqual(shown, [message]);

  // Only a real click may raise a window, so this notes what the worker asks for.
  const click = () =>
    worker.evaluate(`new Promise((resolve) => {
      WindowClient.prototype.focus = function () { resolve('focus ' + new URL(this.url).pathname); };
      clients.openWindow = (path) => resolve('open ' + path);
      const event = new NotificationEvent('notificationclick', { notification });
      dispatchEvent(Object.assign(event, { waitUntil() {} }));
    })`);
  assert.equal(await click(), 'focus /me');
  await phone.goto('/tv');
  assert.equal(await click(), 'open /me');
});
