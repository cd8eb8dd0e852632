import { useEffect } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { screens } from '../areas';
import { DropAnywhere } from '../areas/imports/DropAnywhere';
import type { Screen } from '../areas/screen';
import { Account } from '../areas/staff/Account';
import { useMay } from '../areas/staff/caller';
import { useText } from '../text';
import { Icon } from '../ui/Icon';
import { Empty } from '../ui/Notice';
import { Frame } from './Frame';

function Menu({ offered }: { offered: Screen[] }) {
  const t = useText();
  const [here] = useLocation();
  return (
    <nav className="menu" aria-label={t.app.menu}>
      {offered.map(
        ({ path, menu }) =>
          menu && (
            <Link key={path} href={path} aria-current={here.startsWith(path) ? 'page' : undefined}>
              <Icon name={menu.icon} />
              {menu.label(t)}
            </Link>
          ),
      )}
    </nav>
  );
}

/** The app as staff see it: every area's screens, under one menu. */
export function Desk() {
  const t = useText();
  const may = useMay();
  const [here] = useLocation();
  const offered = screens.filter((screen) => may.write || !screen.writes);

  useEffect(() => {
    window.scrollTo(0, 0);
  }, [here]);

  return (
    <Frame menu={<Menu offered={offered} />} account={<Account />}>
      <Switch>
        {offered.map(({ path, component: Component }) => (
          <Route key={path} path={path}>
            {(params) => <Component key={here} params={params as never} />}
          </Route>
        ))}
        <Route path={/^\/(sign-in)?$/}>
          <Redirect to={offered[0]?.path ?? '/'} replace />
        </Route>
        <Route>
          <Empty>{t.app.noSuchPage}</Empty>
        </Route>
      </Switch>
      {may.write && <DropAnywhere />}
    </Frame>
  );
}
