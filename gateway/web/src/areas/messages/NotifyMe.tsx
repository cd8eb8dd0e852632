import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import {
  BrowserRefusedError,
  hindrance,
  startNotifying,
  stopNotifying,
  subscription,
} from './push';

const inThisBrowser = async () => ({
  hindrance: hindrance(),
  endpoint: (await subscription())?.endpoint,
});

/** Turns notifications of the signed-in player's calls on and off, for this browser. */
export function NotifyMe() {
  const t = useText().messages.notify;
  const known = useRead('GET /api/v1/me/push', {});
  const browser = useQuery({ queryKey: ['push'], queryFn: inThisBrowser, networkMode: 'always' });
  const [refused, setRefused] = useState(false);

  async function turn(change: () => Promise<void>) {
    setRefused(false);
    try {
      await change();
    } catch (error) {
      if (!(error instanceof BrowserRefusedError)) throw error;
      setRefused(true);
    } finally {
      await browser.refetch();
    }
  }

  if (browser.data?.hindrance) return <Notice tone="info">{t[browser.data.hindrance]}</Notice>;
  return (
    <Loaded reading={known}>
      {({ devices }) =>
        devices.some(({ endpoint }) => endpoint === browser.data?.endpoint) ? (
          <>
            <Notice tone="good">{t.on}</Notice>
            <Button onPress={() => turn(stopNotifying)}>{t.stop}</Button>
          </>
        ) : (
          <>
            {refused && <Notice tone="refused">{t.refused}</Notice>}
            <Button look="primary" onPress={() => turn(startNotifying)}>
              {t.start}
            </Button>
          </>
        )
      }
    </Loaded>
  );
}
