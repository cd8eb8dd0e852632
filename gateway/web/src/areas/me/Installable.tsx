import { useEffect } from 'react';

/** Offers the app to the home screen. Over plain HTTP a browser has no service worker. */
export function Installable() {
  useEffect(() => {
    if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
    // Private windows refuse one, and the app works without it.
    navigator.serviceWorker.register('/sw.js').catch(() => undefined);
  }, []);
  // Not in index.html, or a shortcut to the desk or to a display would open the player app.
  return <link rel="manifest" href="/app.webmanifest" />;
}
