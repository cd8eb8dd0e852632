// The player app's service worker. It keeps the client's own files, and never the books' data.
// It imports nothing, because not every browser runs a worker as a module.
declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build: a name that changes with any file of the client, and those files. */
declare const RELEASE: { name: string; files: string[] };

const { name: release, files } = RELEASE;
const shell = '/index.html';
const app = '/me';

/** Weak Wi-Fi can hold a request open for minutes without failing it. */
const patienceMs = 4000;

async function keepFiles() {
  await (await caches.open(release)).addAll(files);
  await self.skipWaiting();
}

async function dropOldFiles() {
  const old = (await caches.keys()).filter((name) => name !== release);
  await Promise.all(old.map((name) => caches.delete(name)));
  await self.clients.claim();
}

const kept = (path: string) => caches.match(path, { cacheName: release, ignoreVary: true });

/** The server's page when it answers, so that a new release is seen at once. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, patienceMs));
  const answer = await Promise.race([fresh, slow]).catch(() => undefined);
  // A proxy answers for a server that is down.
  if (answer && answer.status < 500) return answer;
  return (await kept(shell)) ?? fresh;
}

interface Message {
  title: string;
  body?: string;
  tag?: string;
}

function notify({ title, body, tag }: Message) {
  // TypeScript lists only the options that every browser has.
  const insistent = { renotify: Boolean(tag), vibrate: [300, 150, 300, 150, 300] };
  const icon = '/icon-192.png';
  return self.registration.showNotification(title, { body, tag, icon, ...insistent });
}

async function showApp() {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = windows.find(({ url }) => `${new URL(url).pathname}/`.startsWith(`${app}/`));
  await (open ? open.focus() : self.clients.openWindow(app));
}

self.addEventListener('install', (event) => event.waitUntil(keepFiles()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldFiles()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET' || /^\/(api|ws)(\/|$)/.test(pathname)) return;
  if (request.mode === 'navigate') event.respondWith(openPage(request));
  else if (files.includes(pathname))
    event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
});

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(notify(event.data.json() as Message));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(showApp());
});

export {};
