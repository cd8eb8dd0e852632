import type { counter } from '@api';
import { useId, useState } from 'react';
import { Link } from 'wouter';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Badge, Money } from '../../../ui/figures';
import { announce } from '../../../ui/toasts';
import { facts } from '../../offers/words';
import { useMay } from '../../staff/caller';
import { StatusBadge } from '../../till/InvoiceList';
import { listChoices, listPortions, times } from '../menu/describe';
import { useWhere } from '../useWhere';
import { useCounterWords } from '../words';
import { AmendDialog } from './amendments';

interface Props {
  order: counter.OrderView;
}

const isVoid = ({ lines }: counter.OrderView) =>
  lines.every(({ ordered }) => ordered.quantity === 0);

/** Its invoice's, but for “pending”, which on an order would seem to be about the kitchen. */
function Status({ order }: Props) {
  const { till } = useText();
  const status = isVoid(order) ? 'cancelled' : (order.invoice_status ?? 'cancelled');
  return status === 'pending' ? <Badge>{till.list.unpaid}</Badge> : <StatusBadge status={status} />;
}

function Line({ view, onAmend }: { view: counter.LineView; onAmend?: () => void }) {
  const { till } = useText();
  const words = useCounterWords().orders;
  const { money } = useFormat();
  const { ordered, comped, refunded } = view;
  const { name, quantity, voided, portions, choices, note } = ordered;

  return (
    <li className="item">
      <div>
        {quantity > 0 ? <strong>{times(ordered)}</strong> : <s>{name}</s>}{' '}
        {voided > 0 && <Badge tone="warning">{words.voided(voided)}</Badge>}{' '}
        {comped && <Badge tone="good">{till.paper.comped}</Badge>}{' '}
        {refunded > 0 && <Badge>{till.refund.done(money(refunded))}</Badge>}
        <p className="muted">{facts(listPortions(portions), listChoices(choices))}</p>
        {note && <q>{note}</q>}
      </div>
      {onAmend && quantity > 0 && !comped && (
        <Button look="quiet" icon="edit" label={words.amend(name)} onPress={onAmend} />
      )}
    </li>
  );
}

function Buttons({ order: { id, number, invoice_id, invoice_status } }: Props) {
  const { till } = useText();
  const words = useCounterWords().orders;
  const may = useMay();
  if (invoice_id === null) return null;

  async function reprint() {
    await send('POST /api/v1/orders/{order_id}/reprint', { order_id: id });
    announce(words.reprinted(number));
  }

  return (
    <div className="row">
      <Link href={`/invoices/${invoice_id}`} className="button">
        {till.invoice.title}
      </Link>
      {may.write && invoice_status === 'paid' && (
        <Link href={`/invoices/${invoice_id}?refund`} className="button">
          {till.refund.title}
        </Link>
      )}
      {may.write && invoice_status !== 'cancelled' && (
        <Button icon="printer" onPress={reprint}>
          {words.reprint}
        </Button>
      )}
    </div>
  );
}

export function OrderCard({ order }: Props) {
  const words = useCounterWords().orders;
  const { time } = useFormat();
  const where = useWhere();
  const heading = useId();
  const isAmendable = useMay().write && order.is_open;
  // The dialog outlives its button, which its own command may take away.
  const [amended, setAmended] = useState<number | null>(null);
  const view = amended === null ? undefined : order.lines[amended];

  return (
    <section
      className="card stack counter-order"
      data-by-phone={order.by_phone || undefined}
      aria-labelledby={heading}
    >
      <header className="spread">
        <div>
          <h2 id={heading}>{words.numbered(order.number)}</h2>
          <p>
            {where(order.where)} <span className="muted">· {time(order.placed_at)}</span>{' '}
            {order.by_phone && <Badge tone="warning">{words.byPhone}</Badge>}
          </p>
        </div>
        <div className="item-figures">
          <Money amount={order.amount} />
          <Status order={order} />
        </div>
      </header>
      <ul className="list">
        {order.lines.map((line, index) => (
          <Line
            key={index}
            view={line}
            onAmend={isAmendable ? () => setAmended(index) : undefined}
          />
        ))}
      </ul>
      {!isVoid(order) && <Buttons order={order} />}
      {amended !== null && view && (
        <AmendDialog
          order={order}
          line={amended + 1}
          view={view}
          onClose={() => setAmended(null)}
        />
      )}
    </section>
  );
}
