// This browser's push subscription, and the server's note of it.
import { cache } from '../../api/cache';
import { call } from '../../api/call';

export type Hindrance = 'insecure' | 'unsupported' | 'denied';

export function hindrance(): Hindrance | null {
  if (!window.isSecureContext) return 'insecure';
  if (!('serviceWorker' in navigator && 'PushManager' in window)) return 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : null;
}

export async function subscription(): Promise<PushSubscription | null> {
  if (hindrance()) return null;
  const worker = await navigator.serviceWorker.getRegistration();
  return (await worker?.pushManager.getSubscription()) ?? null;
}

/** The browser would not subscribe, as in a private window or without its push service. */
export class BrowserRefusedError extends Error {}

async function subscribeAfresh(applicationServerKey: string): Promise<PushSubscriptionJSON> {
  try {
    await navigator.serviceWorker.register('/sw.js');
    const { pushManager } = await navigator.serviceWorker.ready;
    // An old one may be another player's, dead, or tied to a key that the server no longer has.
    await (await pushManager.getSubscription())?.unsubscribe();
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  } catch (cause) {
    throw new BrowserRefusedError('The browser would not subscribe', { cause });
  }
}

const readAgain = () => cache.invalidateQueries({ queryKey: ['read'] });

/** Call it straight from a tap, or Safari will not ask for permission. */
export async function startNotifying() {
  if ((await Notification.requestPermission()) !== 'granted') return;
  const { data } = await call('GET /api/v1/me/push/key', {});
  const { endpoint = '', keys: { p256dh = '', auth = '' } = {} } = await subscribeAfresh(
    data.public_key,
  );
  await call('POST /api/v1/me/push/subscribe', { endpoint, p256dh, auth });
  await readAgain();
}

export async function stopNotifying() {
  const current = await subscription();
  if (!current) return;
  await call('POST /api/v1/me/push/unsubscribe', { endpoint: current.endpoint });
  await current.unsubscribe();
  await readAgain();
}
