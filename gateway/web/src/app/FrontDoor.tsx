import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense } from 'react';
import { Redirect, useRoute } from 'wouter';
import { call } from '../api/call';
import { UnansweredError } from '../api/failures';
import { AskTheDesk } from '../areas/staff/AskTheDesk';
import { isPlayersDevice, useCaller } from '../areas/staff/caller';
import { Identified } from '../areas/staff/Identified';
import { SignIn } from '../areas/staff/SignIn';
import { locking, Locking } from '../areas/staff/terminal';
import { useStore } from '../base/store';
import { useText } from '../text';
import { Loading } from '../ui/Loaded';
import { Empty } from '../ui/Notice';
import { Frame } from './Frame';

// Each comes whole, once the caller is known, so that no screen is fetched in the middle of a shift.
const Desk = lazy(async () => ({ default: (await import('./Desk')).Desk }));
const PlayerApp = lazy(async () => ({ default: (await import('./PlayerApp')).PlayerApp }));
const Office = lazy(async () => ({ default: (await import('./Office')).Office }));
const AtHome = lazy(async () => ({ default: (await import('./AtHome')).AtHome }));

const LockScreen = lazy(async () => ({
  default: (await import('../areas/staff/LockScreen')).LockScreen,
}));

const useInPlayerApp = () => useRoute('/me/*?')[0];

function SignedIn() {
  const inPlayerApp = useInPlayerApp();
  const { role, is_core } = useCaller();
  if (role === 'member') return is_core ? <AtHome /> : <PlayerApp />;
  if (inPlayerApp) return <Redirect to="/" replace />;
  return is_core ? <Office /> : <Desk />;
}

/** A Core has no terminals, and refuses the question. */
function StaffDoor() {
  const { data: terminal, isFetched } = useQuery({
    queryKey: ['terminal'],
    queryFn: async () => (await call('GET /api/auth/terminal', {})).data,
    // A locked terminal is left for hours, while staff come and go.
    refetchInterval: ({ state }) =>
      Boolean(state.data?.name ?? state.error instanceof UnansweredError) && 15_000,
  });
  if (!isFetched) return <Loading />;
  return (
    <Suspense fallback={<Loading />}>
      {terminal?.name ? <LockScreen terminal={terminal} /> : <SignIn />}
    </Suspense>
  );
}

function SignedOut() {
  const isPlayer = useInPlayerApp() || isPlayersDevice();
  return <Frame>{isPlayer ? <AskTheDesk /> : <StaffDoor />}</Frame>;
}

function Unreached() {
  const t = useText();
  return (
    <Frame>
      <Empty>{t.lobby.unreached}</Empty>
    </Frame>
  );
}

function Vacant() {
  const t = useText();
  return (
    <Frame>
      <Empty>{t.refusals.not_set_up}</Empty>
    </Frame>
  );
}

/** Staff get the desk, or at a Core head office, and players their own app, at any address. */
export function FrontDoor() {
  if (useStore(locking)) {
    return (
      <Frame>
        <Locking />
      </Frame>
    );
  }
  return (
    <Identified stranger={<SignedOut />} unreached={<Unreached />} vacant={<Vacant />}>
      <Suspense fallback={<Loading />}>
        <SignedIn />
      </Suspense>
    </Identified>
  );
}
