import type { invoice } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Badge, Money } from '../../ui/figures';

const tones: Partial<Record<invoice.Status, 'good' | 'warning'>> = {
  paid: 'good',
  outstanding: 'warning',
};

export function StatusBadge({ status }: { status: invoice.Status }) {
  return <Badge tone={tones[status]}>{useText().till.statuses[status]}</Badge>;
}

interface Props {
  invoices: invoice.Summary[];
  /** The children of one split, which go by their numbers. */
  parts?: boolean;
}

export function InvoiceList({ invoices, parts }: Props) {
  const { hall, till } = useText();
  const { moment, money } = useFormat();
  const title = ({ table, description }: invoice.Summary) =>
    table === null ? description || till.invoice.title : hall.named(table);
  const about = (bill: invoice.Summary) => [
    bill.player_name,
    bill.receipt_number,
    !parts && moment(bill.created_at),
    !parts && bill.parent_id && till.paper.share,
    bill.status === 'outstanding' && `${till.invoice.due} ${money(bill.outstanding_amount)}`,
    bill.refunded > 0 && till.refund.done(money(bill.refunded)),
  ];

  return (
    <ul className="list">
      {invoices.map((bill, index) => (
        <li key={bill.id}>
          <Link href={`/invoices/${bill.id}`} className="item">
            <div>
              <strong>{parts ? till.split.part(index + 1) : title(bill)}</strong>
              <p className="muted">{about(bill).filter(Boolean).join(' · ')}</p>
            </div>
            <div className="item-figures">
              <Money amount={bill.payable} />
              <StatusBadge status={bill.status} />
            </div>
          </Link>
        </li>
      ))}
    </ul>
  );
}
