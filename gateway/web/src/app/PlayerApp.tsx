import { Suspense, useEffect } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { useLive, useRead } from '../api/read';
import { myBookings, myScreens } from '../areas/me';
import { Installable } from '../areas/me/Installable';
import { awaitsAnswer } from '../areas/me/night';
import { Ringing } from '../areas/me/Ringing';
import { Summons } from '../areas/me/Summons';
import { Loading } from '../ui/Loaded';
import { Frame } from './Frame';
import { Menu } from './Menu';

function Screens() {
  return (
    <Switch>
      {myScreens.map(({ path, component: Component }) => (
        <Route key={path} path={path}>
          {(params) => <Component params={params as never} />}
        </Route>
      ))}
      <Redirect to="/me" replace />
    </Switch>
  );
}

/** Bookings are in the menu where members may book, or for one whom the desk has booked in. */
function MyMenu() {
  const mine = useRead('GET /api/v1/me/bookings', {}).data;
  const books = mine && (mine.may_book || mine.coming.length > 0);
  return <Menu offered={books ? myScreens : myScreens.filter((screen) => screen !== myBookings)} />;
}

/** The app as a player sees it. A call reaches them on any of its screens. */
export function PlayerApp() {
  const night = useLive('GET /api/v1/me/cash/waitlist', {}, { checkMs: 15_000 }).data;
  const hold = night?.hold;
  const summons = hold && awaitsAnswer(hold) && <Summons night={night} hold={hold} />;
  const heldSince = hold?.since;
  const [, navigate] = useLocation();

  // The first screen is the one that tells of a held seat.
  useEffect(() => {
    if (heldSince) navigate('/me', { replace: true });
  }, [heldSince, navigate]);

  return (
    <Frame menu={!summons && <MyMenu />}>
      <Installable />
      <div className="player-app stack">
        <Ringing hold={hold} />
        <Suspense fallback={<Loading />}>{summons || <Screens />}</Suspense>
      </div>
    </Frame>
  );
}
