import type { takings } from '@api';
import { Link } from 'wouter';
import { scope } from '../../api/call';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Told } from '../audit/Told';
import { chooseVenue } from '../staff/caller';

interface Props {
  source: takings.SourceRow;
  /** Whose it is, where the report was of every venue. */
  venue?: string;
}

function InvoiceLink({ source, venue }: Props) {
  const { invoice, sources } = useText().takings;
  if (!source.invoice_id) return null;
  const path = `/invoices/${source.invoice_id}`;
  if (venue && venue !== scope.venue) {
    return <Button onPress={() => chooseVenue(venue, path)}>{sources.atItsVenue}</Button>;
  }
  return (
    <Link className="button" href={path}>
      {source.receipt_number ?? invoice}
    </Link>
  );
}

/** One event behind a total, and what it added. */
export function Source({ source, venue }: Props) {
  const t = useText();
  const { money, moment } = useFormat();
  return (
    <li className="item source">
      <div>
        <p>
          <Told position={source.position} />
        </p>
        <p className="muted">
          {moment(source.at)} · {source.staff || t.takings.commandLine}
        </p>
      </div>
      <strong className="amount">{money(source.amount)}</strong>
      <InvoiceLink source={source} venue={venue} />
      <Link className="button" data-look="quiet" href={`/timeline?upto=${source.position}`}>
        {t.audit.timeline}
      </Link>
    </li>
  );
}
