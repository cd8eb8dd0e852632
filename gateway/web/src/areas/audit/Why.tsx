import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useText } from '../../text';
import { timelineOf, type Filtering } from './filters';

/** A figure that opens to the events that made it. */
export function Why({ of, children }: { of: Filtering; children: ReactNode }) {
  return (
    <Link className="opens" href={timelineOf(of)} title={useText().audit.why}>
      {children}
    </Link>
  );
}

/** The button that opens the events about a thing. */
export function History({ about }: { about: string }) {
  return (
    <Link className="button" href={timelineOf({ about })}>
      {useText().audit.history}
    </Link>
  );
}
