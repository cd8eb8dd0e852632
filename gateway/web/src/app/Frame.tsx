import type { ReactNode } from 'react';
import { reachable } from '../api/call';
import { unanswered } from '../api/send';
import { useStore } from '../base/store';
import chip from '../chip.svg';
import { useText } from '../text';
import { Icon } from '../ui/Icon';
import { Toaster } from '../ui/Toaster';
import { Settings } from './Settings';

function OfflineBanner() {
  const t = useText();
  const waiting = useStore(unanswered);
  if (useStore(reachable)) return null;
  return (
    <p className="offline" role="alert">
      <Icon name="warning" />
      {t.app.offline} {waiting > 0 && t.app.waiting(waiting)}
    </p>
  );
}

interface Props {
  menu?: ReactNode;
  /** Shown beside the settings. */
  alerts?: ReactNode;
  /** Shown under the settings. */
  account?: ReactNode;
  children: ReactNode;
}

/** What surrounds every screen. */
export function Frame({ menu, alerts, account, children }: Props) {
  return (
    <>
      <OfflineBanner />
      <header className="masthead">
        <span className="brand">
          <img src={chip} alt="" />
          Baize
        </span>
        {menu}
        {alerts}
        <Settings>{account}</Settings>
      </header>
      <main>{children}</main>
      <Toaster />
    </>
  );
}
