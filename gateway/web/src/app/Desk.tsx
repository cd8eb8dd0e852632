import { useEffect } from 'react';
import { matchRoute, useLocation, useRouter } from 'wouter';
import { Bell } from '../areas/alerts/Bell';
import { DropAnywhere } from '../areas/imports/DropAnywhere';
import { OfferContext } from '../areas/screen';
import { ScreenSwitch } from '../areas/ScreenSwitch';
import { Account } from '../areas/staff/Account';
import { useMay } from '../areas/staff/caller';
import { useText } from '../text';
import { Empty } from '../ui/Notice';
import { Frame } from './Frame';
import { Menu } from './Menu';
import { useScreens } from './useScreens';

/** The app as staff see it: every area's screens, under one menu. */
export function Desk() {
  const t = useText();
  const may = useMay();
  const [here] = useLocation();
  const { parser } = useRouter();
  const offer = useScreens();
  const { offered, first } = offer;
  const nest = offered.find(({ path, nests }) => nests && matchRoute(parser, path, here)[0]);
  const page = nest?.path ?? here;

  useEffect(() => {
    window.scrollTo(0, 0);
  }, [page]);

  return (
    <Frame menu={first && <Menu offered={offered} />} alerts={<Bell />} account={<Account />}>
      <OfferContext value={offer}>
        <ScreenSwitch {...offer}>
          <Empty>{t.app.noSuchPage}</Empty>
        </ScreenSwitch>
      </OfferContext>
      {may.write && <DropAnywhere />}
    </Frame>
  );
}
