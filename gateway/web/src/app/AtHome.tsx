import { Redirect } from 'wouter';
import { LobbyScreen } from '../areas/office/LobbyScreen';
import { MyVenuesScreen } from '../areas/office/MyVenuesScreen';
import type { Screen } from '../areas/screen';
import { ScreenSwitch } from '../areas/ScreenSwitch';
import { Account } from '../areas/staff/Account';
import { Frame } from './Frame';

const screens: Screen[] = [
  { path: '/me', component: MyVenuesScreen },
  { path: '/me/venues/:id', component: LobbyScreen },
];

/** The app as a player sees it at a Core: every venue's lists, and nothing else. */
export function AtHome() {
  return (
    <Frame account={<Account />}>
      <div className="player-app">
        <ScreenSwitch offered={screens} first="/me">
          <Redirect to="/me" replace />
        </ScreenSwitch>
      </div>
    </Frame>
  );
}
