import { Redirect } from 'wouter';
import { useUses } from './kinds';

/** `/settings` is the cash room's. A place without one opens on a tab of its own. */
export function FirstSettings() {
  const hall = '/settings/hall';
  return <Redirect to={useUses()(hall) ? hall : '/settings/venues'} replace />;
}
