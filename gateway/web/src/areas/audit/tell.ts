import type { audit } from '@api';
import type { Text } from '../../text';
import { table } from '../home/parties';
import { drawerName } from '../till/shifts/names';

/** What to call something that an event names. */
export function nameIn({ data, labels }: audit.Event, id: string, t: Text): string {
  if (id === table) return t.settlement.table;
  const name = labels.find((label) => label.id === id)?.label ?? t.common.unknown;
  return id === (data as { drawer_id?: string }).drawer_id ? drawerName(name, t) : name;
}

export const placeName = ({ device, address }: audit.Place) =>
  [device, address].filter(Boolean).join(' · ');
