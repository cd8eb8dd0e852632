import type { invoice, terms } from '@api';
import { useState } from 'react';
import { Link } from 'wouter';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { Money } from '../../../ui/figures';
import { Icon } from '../../../ui/Icon';
import { Card } from '../../../ui/layout';
import { Failure, Notice } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { facts, useWords } from '../../offers/words';
import { detailOf, nameOf } from '../bill';
import { Catalogue, type Ware } from '../sale/Catalogue';
import { MemberButton } from '../sale/MemberButton';
import { CouponButton, DiscountButton, LineDiscountButton, noDiscount } from '../sale/reductions';
import { CompDialog } from './endings';
import { standingOf, type BillDialogProps } from './standing';

/** Stays open for the next item. It tells of each itself, because it covers the toasts. */
function AddDialog({ bill, onClose }: BillDialogProps) {
  const words = useText().till.invoice;
  const [latest, setLatest] = useState<{ name: string } | { error: unknown }>();
  const add = ({ name, line }: Ware) =>
    send('POST /api/v1/invoices/{invoice_id}/lines', { invoice_id: bill.id, lines: [line] }).then(
      () => setLatest({ name }),
      (error: unknown) => setLatest({ error }),
    );

  return (
    <Dialog title={words.addLines} onClose={onClose}>
      <Catalogue forMember={bill.player_id !== null} onPick={add} />
      {latest && (
        <div className="form-buttons" aria-live="polite">
          {'error' in latest ? (
            <Failure error={latest.error} />
          ) : (
            <Notice tone="good">
              {words.added(latest.name)} · {words.due} <Money amount={bill.payable} />
            </Notice>
          )}
        </div>
      )}
    </Dialog>
  );
}

function Revisions({ bill }: { bill: invoice.InvoiceView }) {
  const words = useText().till.invoice;
  const revise = (change: Omit<invoice.ReviseInvoice, 'invoice_id'>) =>
    send('PUT /api/v1/invoices/{invoice_id}', { invoice_id: bill.id, ...change });

  return (
    <div className="row">
      <DialogButton icon="plus" dialog={(close) => <AddDialog bill={bill} onClose={close} />}>
        {words.addLines}
      </DialogButton>
      <MemberButton
        name={bill.player_name}
        onChange={(member) => revise({ player_id: member?.id ?? 'none' })}
      />
      <CouponButton
        isSet={bill.coupon !== null}
        onChange={(code) => revise({ coupon: code ?? '' })}
      />
      <DiscountButton
        isSet={bill.discount !== null}
        onChange={(discount) => revise({ manual_discount: discount ?? noDiscount })}
      />
      <DialogButton dialog={(close) => <CompDialog bill={bill} onClose={close} />}>
        {words.comp}
      </DialogButton>
    </div>
  );
}

export function Lines({ bill }: { bill: invoice.InvoiceView }) {
  const t = useText();
  const { invoice: words, paper } = t.till;
  const { money } = useFormat();
  const editable = useMay().write && standingOf(bill).revisable;
  const offerWords = useWords();
  const about = (line: invoice.Line) =>
    facts(
      detailOf(line, paper, money),
      line.discount && !line.comped && !line.is_share && offerWords.discount(line.discount),
    );
  const discount = (line: number, given: terms.Discount | null) =>
    send('PUT /api/v1/invoices/{invoice_id}/lines/{line}', {
      invoice_id: bill.id,
      line,
      discount: given ?? noDiscount,
    });
  const remove = (line: number) =>
    send('DELETE /api/v1/invoices/{invoice_id}/lines/{line}', { invoice_id: bill.id, line });

  return (
    <Card title={words.lines}>
      <ul className="list">
        {bill.lines.map((line, index) => (
          <li key={index} className="item">
            <div>
              <strong>{nameOf(line, paper)}</strong>
              <p className="muted">{about(line)}</p>
            </div>
            {editable && line.kind !== 'time' && !line.comped && !line.pay_with && (
              <LineDiscountButton
                name={nameOf(line, paper)}
                isSet={line.discount !== null}
                onChange={(given) => discount(index + 1, given)}
              />
            )}
            <span className="line-amount">
              <Money amount={line.figures.subtotal} />
            </span>
            {editable && line.order_id && (
              <Link
                href={`/counter/orders/${line.order_id}`}
                className="button"
                data-look="quiet"
                aria-label={t.counter.orderOf(line.description)}
              >
                <Icon name="cup" />
              </Link>
            )}
            {editable && !line.order_id && !line.is_rent && (
              <Button
                look="quiet"
                icon="close"
                label={words.remove(nameOf(line, paper))}
                disabled={line.table_id !== null || line.comped || bill.lines.length === 1}
                onPress={() => remove(index + 1)}
              />
            )}
          </li>
        ))}
      </ul>
      {editable && <Revisions bill={bill} />}
    </Card>
  );
}
