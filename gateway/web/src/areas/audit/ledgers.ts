import type { audit } from '@api';
import { withQuery } from '../../api/routes';
import type { Text } from '../../text';
import { drawerName } from '../till/shifts/names';

/** Where the events are that post to an account, or to that of any holder when it names none. */
export const eventsOf = (account: string) => withQuery('/timeline', { account });

/** An account's name without its holder. */
export const ledgerOf = (account: string) => account.split(':', 2).join(':');

export function ledgerName(account: string, t: Text): string {
  const names: Partial<Record<string, string>> = t.takings.trial.names;
  return names[ledgerOf(account)] ?? ledgerOf(account);
}

export const holderName = ({ account, label }: audit.Leg, t: Text) =>
  ledgerOf(account) === 'till:drawers' ? drawerName(label, t) : label;

export const isTo = (account: string) => (leg: audit.Leg) =>
  account === leg.account || account === ledgerOf(leg.account);
