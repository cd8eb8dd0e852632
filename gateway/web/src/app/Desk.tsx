import { useEffect } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { DropAnywhere } from '../areas/imports/DropAnywhere';
import { Account } from '../areas/staff/Account';
import { useMay } from '../areas/staff/caller';
import { useText } from '../text';
import { Loading } from '../ui/Loaded';
import { Empty } from '../ui/Notice';
import { Frame } from './Frame';
import { Menu } from './Menu';
import { useScreens } from './useScreens';

/** The app as staff see it: every area's screens, under one menu. */
export function Desk() {
  const t = useText();
  const may = useMay();
  const [here] = useLocation();
  const { offered, first } = useScreens();

  useEffect(() => {
    window.scrollTo(0, 0);
  }, [here]);

  return (
    <Frame menu={first && <Menu offered={offered} />} account={<Account />}>
      <Switch>
        {offered.map(({ path, component: Component }) => (
          <Route key={path} path={path}>
            {(params) => <Component key={here} params={params as never} />}
          </Route>
        ))}
        <Route path={/^\/(sign-in)?$/}>
          {first ? <Redirect to={first} replace /> : <Loading />}
        </Route>
        <Route>
          <Empty>{t.app.noSuchPage}</Empty>
        </Route>
      </Switch>
      {may.write && <DropAnywhere />}
    </Frame>
  );
}
