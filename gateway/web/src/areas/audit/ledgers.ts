import type { audit } from '@api';
import type { Text } from '../../text';
import { drawerName } from '../till/shifts/names';
import { timelineOf } from './filters';

/** Where the events are that post to an account, or to that of any holder when it names none. */
export const eventsOf = (account: string) => timelineOf({ account });

/** An account's name without its holder. */
export const ledgerOf = (account: string) => account.split(':', 2).join(':');

export function ledgerName(account: string, t: Text): string {
  const names: Partial<Record<string, string>> = t.takings.trial.names;
  return names[ledgerOf(account)] ?? ledgerOf(account);
}

export type Account = Pick<audit.Leg, 'account' | 'label'>;

export const holderName = ({ account, label }: Account, t: Text) =>
  ledgerOf(account) === 'till:drawers' ? drawerName(label, t) : label;

export const isTo = (account: string) => (leg: audit.Leg) =>
  account === leg.account || account === ledgerOf(leg.account);

/** What some events posted to an account in all: a leg for each unit. */
export function netOf(events: audit.Event[], account: string): audit.Leg[] {
  const nets = new Map<string, audit.Leg>();
  for (const leg of events.flatMap(({ postings }) => postings).filter(isTo(account)))
    nets.set(leg.currency, { ...leg, amount: leg.amount + (nets.get(leg.currency)?.amount ?? 0) });
  return [...nets.values()];
}
