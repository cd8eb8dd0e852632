import { useQuery } from '@tanstack/react-query';
import { useContext } from 'react';
import { call } from '../../api/call';
import { isRefused } from '../../api/failures';
import { keptOnDevice } from '../../base/storage';
import { createStore } from '../../base/store';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Loading } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { CallerContext } from './caller';
import './account.css';

/** Users have only their addresses to go by. */
export const shortName = (email: string) => email.replace(/@[^@]*$/, '');

const lockOwed = keptOnDevice('locking');

/** The terminal was locked, and the server has yet to hear of it. A reload does not undo that. */
export const locking = createStore(Boolean(lockOwed.read()));

export function lock() {
  lockOwed.write('yes');
  locking.set(true);
}

async function endSession() {
  await call('POST /api/auth/logout', {}).catch((error: unknown) => {
    if (!isRefused(error, 'unauthenticated')) throw error;
  });
  lockOwed.write('');
  location.replace('/');
  return true;
}

/** Takes the place of the desk at once, and keeps trying until the session has ended. */
export function Locking() {
  const t = useText();
  const { errorUpdateCount } = useQuery({ queryKey: ['locking'], queryFn: endSession });
  return errorUpdateCount > 0 ? <Notice tone="info">{t.staff.lockedOffline}</Notice> : <Loading />;
}

/** Says whose the terminal is now. Nothing on any other device. */
export function LockButton() {
  const t = useText();
  const caller = useContext(CallerContext);
  if (!caller?.on_terminal) return null;
  const name = shortName(caller.name ?? '');
  return (
    <Button look="quiet" icon="key" label={t.staff.lock(name)} onPress={lock}>
      <span className="on-duty">{name}</span>
    </Button>
  );
}
