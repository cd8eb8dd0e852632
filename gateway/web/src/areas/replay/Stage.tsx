import { useIsFetching } from '@tanstack/react-query';
import { useContext, type ReactNode } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { PastContext } from '../../api/past';
import { useText } from '../../text';
import { Tabs } from '../../ui/layout';
import { Empty } from '../../ui/Notice';
import { OfferContext } from '../screen';
import { ScreenSwitch } from '../ScreenSwitch';
import { Changes } from './Changes';

/** The screens that read nothing but projections and the log, and so have a past. */
const replayed = [
  /^\/(floor|waitlists|sessions|hall|cage|invoices|shifts|players|tournaments|games)\b/,
  /^\/(bookings|rentals|counter)\b/,
  /^\/timeline(\/balances)?$/,
];

/** The last moment stays in sight while the next is read, and fades if that is slow. */
function Fading({ children }: { children: ReactNode }) {
  const t = useText();
  return (
    <section
      className="stack replay-stage"
      aria-label={t.replay.stage}
      aria-busy={useIsFetching() > 0}
    >
      {children}
    </section>
  );
}

/** The desk's own screens, and what has changed since `start` or another moment. */
export function Stage({ start, position }: { start: number; position: number }) {
  const t = useText();
  const [here] = useLocation();
  const { offered, first } = useContext(OfferContext);
  const screens = offered.filter(
    ({ path, writes }) => !writes && replayed.some((paths) => paths.test(path)),
  );
  const tabs = [
    ['/changes', t.replay.changes.title] as const,
    ...screens.flatMap(({ path, menu }) => (menu ? [[path, menu.label(t)] as const] : [])),
  ];

  return (
    <Fading>
      <Tabs tabs={tabs} current={tabs.find(([path]) => here.startsWith(path))?.[0]} />
      <Switch>
        <Route path="/changes">
          <PastContext value={null}>
            <Changes start={start} position={position} />
          </PastContext>
        </Route>
        <Route>
          <ScreenSwitch offered={screens} first={first}>
            <Empty>
              {t.replay.notReplayed} <Link href={`~${here}`}>{t.replay.openNow}</Link>
            </Empty>
          </ScreenSwitch>
        </Route>
      </Switch>
    </Fading>
  );
}
