import { Suspense, type ReactNode } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { Loading } from '../ui/Loaded';
import type { Offer } from './screen';

/** Shows the screen that the address names, or else `children`. */
export function ScreenSwitch({ offered, first, children }: Offer & { children: ReactNode }) {
  const [here] = useLocation();
  return (
    <Switch>
      {offered.map(({ path, nests, component: Component }) => (
        <Route key={path} path={path}>
          {(params) => (
            <Suspense fallback={<Loading />}>
              <Component key={nests ? path : here} params={params as never} />
            </Suspense>
          )}
        </Route>
      ))}
      <Route path={/^\/(sign-in)?$/}>{first ? <Redirect to={first} replace /> : <Loading />}</Route>
      <Route>{children}</Route>
    </Switch>
  );
}
