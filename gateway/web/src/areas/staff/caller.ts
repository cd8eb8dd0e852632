import type { staff } from '@api';
import { createContext, useContext } from 'react';
import { actor, call, scope } from '../../api/call';
import { usePast } from '../../api/past';
import { openOutbox } from '../../api/send';
import { setClock } from '../../base/clock';
import { keptOnDevice } from '../../base/storage';
import { currentText } from '../../text';
import { announce, complain } from '../../ui/toasts';

export const CallerContext = createContext<staff.Me | null>(null);

export function useCaller(): staff.Me {
  const caller = useContext(CallerContext);
  if (!caller) throw new Error('The caller is known only inside <Identified>');
  return caller;
}

/** What to offer the caller, who can change nothing in the past. The server is the judge. */
export function useMay() {
  const { role } = useCaller();
  const isPresent = !usePast();
  const manages = role === 'owner' || role === 'manager';
  return {
    manage: isPresent && manages,
    write: isPresent && (manages || role === 'operator'),
    oversee: manages || role === 'auditor' || role === 'support',
    inspect: role === 'owner' || role === 'auditor' || role === 'support',
    maintain: isPresent && (role === 'owner' || role === 'support'),
    own: isPresent && role === 'owner',
  };
}

const chosenVenue = keptOnDevice('venue');
const latestRole = keptOnDevice('role');
let outboxOwner: string | undefined;

/** Whether the last to sign in on this device was a player. */
export const isPlayersDevice = () => latestRole.read() === 'member';

function takeUpOutbox(owner: string) {
  if (owner === outboxOwner) return;
  outboxOwner = owner;
  // Saying so keeps the host from entering it a second time.
  for (const reply of openOutbox(owner))
    reply.then(() => announce(currentText().app.resent), complain);
}

/** Someone else has signed in, in another tab. */
function startAfresh(): Promise<never> {
  location.reload();
  return new Promise(() => undefined);
}

/** Asks who is calling, at the venue chosen on this device if it is still one of theirs. */
export async function identify(): Promise<staff.Me> {
  let { data: caller } = await call('GET /api/auth/me', {});
  setClock(caller.now);
  if (caller.id === null) return caller;
  if (!scope.token) {
    if ((actor.get() ?? caller.id) !== caller.id) return startAfresh();
    actor.set(caller.id);
    latestRole.write(caller.role ?? '');
  }

  const venue = caller.venue_ids.find((id) => id === chosenVenue.read());
  if (venue && !scope.venue) {
    scope.venue = venue;
    caller = (await call('GET /api/auth/me', {})).data;
  }
  scope.venue ??= caller.venue_ids[0];

  takeUpOutbox(`${caller.id ?? ''}.${scope.venue ?? ''}`);
  return caller;
}

// A change of caller or venue loads the page afresh, so that nothing read before it is left over.

export async function signIn(credentials: staff.SignIn) {
  await call('POST /api/auth/login', credentials);
  location.replace(location.pathname + location.search);
}

export async function signInByLink(token: string) {
  const { data: caller } = await call('POST /api/auth/link', { token }).catch(
    async (refusal: unknown) => {
      // A player goes back to the link they were sent, which their own phone has spent.
      const known = await call('GET /api/auth/me', {}).catch(() => null);
      if (known?.data.role === 'member') return known;
      throw refusal;
    },
  );
  location.replace(caller.role === 'member' ? '/me' : '/');
}

export async function signOut() {
  await call('POST /api/auth/logout', {});
  location.assign('/');
}

export function chooseVenue(venueId: string, path = '/') {
  chosenVenue.write(venueId);
  location.assign(path);
}
