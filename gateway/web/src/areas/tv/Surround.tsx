import './tv.css';
import { useState, type ReactNode } from 'react';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Icon } from '../../ui/Icon';
import { useNow } from '../../ui/useNow';

/** Nobody touches a television, so it checks on itself often. */
export const unattended = { checkMs: 10_000 };

function Clock() {
  return <time>{useFormat().time(new Date(useNow()).toISOString())}</time>;
}

function OutOfDate() {
  const t = useText().lobby.tv;
  const { time } = useFormat();
  const [since] = useState(useNow());
  return (
    <p className="tv-stale" role="alert">
      <Icon name="warning" />
      {t.outOfDate(time(new Date(since).toISOString()))}
    </p>
  );
}

interface Props {
  title: ReactNode;
  /** Counted from 1. */
  page: number;
  pages: number;
  headline?: ReactNode;
  venue: string;
  stale: boolean;
  footer: ReactNode;
  children: ReactNode;
}

/** What goes round every view: the venue and its clock, and a warning when it is out of date. */
export function Surround({ title, page, pages, headline, venue, stale, footer, children }: Props) {
  return (
    <>
      <header>
        <h1>{title}</h1>
        {pages > 1 && (
          <span className="tv-page">
            {page} / {pages}
          </span>
        )}
        {headline}
        <span className="tv-venue">{venue}</span>
        <Clock />
      </header>
      <main data-stale={stale}>{children}</main>
      <footer>{stale ? <OutOfDate /> : footer}</footer>
    </>
  );
}
