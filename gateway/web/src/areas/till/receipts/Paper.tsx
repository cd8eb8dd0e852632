import type { invoice } from '@api';
import type { ReactNode } from 'react';
import './paper.css';
import { useWording } from './wording';

interface EntryProps {
  label: string;
  detail?: string | null;
  total?: boolean;
  children: ReactNode;
}

/** One line of a `dl.entries`: words on the left, and a figure on the right. */
export function Entry({ label, detail, total, children }: EntryProps) {
  return (
    <div className={total ? 'total' : undefined}>
      <dt>
        {label}
        {detail && <small>{detail}</small>}
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

interface Props {
  kind: 'receipt' | 'creditNote';
  heading: invoice.Heading;
  copy?: boolean;
  children: ReactNode;
}

/** The head and foot that receipts and credit notes share. */
export function Paper({ kind, heading, copy, children }: Props) {
  const { locale, words } = useWording(heading.language);
  return (
    <article className="paper" lang={locale} aria-label={`${words[kind]} ${heading.number}`}>
      <header>
        <strong>{heading.legal_name}</strong>
        {heading.venue !== heading.legal_name && <p>{heading.venue}</p>}
        {heading.address && <p>{heading.address}</p>}
        {heading.tax_number && <p>{words.taxNumber(heading.tax_number)}</p>}
        <h2>
          {words[kind]} {heading.number}
        </h2>
        {copy && <p className="copy-mark">{words.copy}</p>}
        <p>{heading.local_time}</p>
        {heading.player_name && (
          <p>{[heading.player_name, heading.tier].filter(Boolean).join(' · ')}</p>
        )}
      </header>
      {children}
      {heading.footer && <footer>{heading.footer}</footer>}
    </article>
  );
}
