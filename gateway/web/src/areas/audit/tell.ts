import type { audit } from '@api';
import type { Format } from '../../format';
import type { Text } from '../../text';
import type { Say } from '../../text/telling';
import { table } from '../home/parties';
import { drawerName } from '../till/shifts/names';

type AnyTelling = [title: string, tell: (data: never, say: Say) => string];

/** What to call something that an event names. */
export function nameIn({ data, labels }: audit.Event, id: string, t: Text): string {
  if (id === table) return t.settlement.table;
  const name = labels.find((label) => label.id === id)?.label ?? t.common.unknown;
  return id === (data as { drawer_id?: string }).drawer_id ? drawerName(name, t) : name;
}

/** An event in the reader's language, or in the server's English if it is newer than this page. */
export function tell(event: audit.Event, t: Text, format: Format): string {
  const { kind, data, text } = event;
  const tellings: Partial<Record<string, AnyTelling>> = t.events;
  const name = (id: string) => nameIn(event, id, t);
  return tellings[kind]?.[1](data as never, { ...format, name }) ?? text;
}

export const placeName = ({ device, address }: audit.Place) =>
  [device, address].filter(Boolean).join(' · ');
