import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { cache } from '../api/cache';
import { officeScreens } from '../areas/office';
import { ScreenSwitch } from '../areas/ScreenSwitch';
import { Account } from '../areas/staff/Account';
import { useText } from '../text';
import { Empty } from '../ui/Notice';
import { Frame } from './Frame';
import { Menu } from './Menu';

const staleMs = 30_000;

/** The app as staff see it at a Core. */
export function Office() {
  const t = useText();
  const [here] = useLocation();

  useEffect(() => {
    window.scrollTo(0, 0);
  }, [here]);

  // A Core has no sockets to tell of what its venues send.
  useEffect(() => {
    const timer = window.setInterval(() => {
      if (!document.hidden)
        void cache.invalidateQueries({ queryKey: ['read'] }, { cancelRefetch: false });
    }, staleMs);
    return () => window.clearInterval(timer);
  }, []);

  return (
    <Frame menu={<Menu offered={officeScreens} />} account={<Account />}>
      <ScreenSwitch offered={officeScreens} first="/venues">
        <Empty>{t.app.noSuchPage}</Empty>
      </ScreenSwitch>
    </Frame>
  );
}
