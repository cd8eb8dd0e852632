import type { audit } from '@api';
import type { Format } from '../../format';
import type { Text } from '../../text';
import type { Say } from '../../text/telling';
import { table } from '../home/parties';

type AnyTelling = [title: string, tell: (data: never, say: Say) => string];

/** An event in the reader's language, or in the server's English if it is newer than this page. */
export function tell({ kind, data, labels, text }: audit.Event, t: Text, format: Format): string {
  const tellings: Partial<Record<string, AnyTelling>> = t.events;
  const name = (id: string) =>
    id === table
      ? t.settlement.table
      : (labels.find((label) => label.id === id)?.label ?? t.common.unknown);
  return tellings[kind]?.[1](data as never, { ...format, name }) ?? text;
}
