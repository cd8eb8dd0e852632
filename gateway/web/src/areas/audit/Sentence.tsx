import type { audit } from '@api';
import { Suspense } from 'react';
import { useFormat, type Format } from '../../format';
import { useText } from '../../text';
import { fetchedWords } from '../../text/fetched';
import type { Say } from '../../text/telling';
import { nameIn } from './tell';

type AnyTelling = [title: string, tell: (data: never, say: Say) => string];

/** Every kind of event in the reader's language. They are too many for the first load. */
export const useTellings = fetchedWords<{ events: Record<string, AnyTelling> }>({
  en: () => import('../../text/en/events'),
  pt: () => import('../../text/pt/events'),
  es: () => import('../../text/es/events'),
  ms: () => import('../../text/ms/events'),
  zh: () => import('../../text/zh/events'),
});

interface Props {
  event: audit.Event;
  /** For an event of books that are kept in another currency. */
  format?: Format;
}

function Fetched({ event, format }: Props) {
  const t = useText();
  const own = useFormat();
  const say = { ...(format ?? own), name: (id: string) => nameIn(event, id, t) };
  return useTellings().events[event.kind]?.[1](event.data as never, say) ?? event.text;
}

/** An event in the reader's language, or in the server's English if it is newer than this page. */
export function Sentence(props: Props) {
  return (
    <Suspense fallback="…">
      <Fetched {...props} />
    </Suspense>
  );
}
