import type { invoice } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { Card } from '../../../ui/layout';
import { CreditNotePaper } from '../receipts/CreditNotePaper';
import { Entry } from '../receipts/Paper';
import { PrintButtons } from '../receipts/PrintButtons';

function CreditNoteButton({ bill, refund }: { bill: invoice.InvoiceView; refund: invoice.Refund }) {
  const { creditNote } = useText().till.paper;
  const paper = <CreditNotePaper bill={bill} refund={refund} />;
  const dialog = (close: () => void) => (
    <Dialog title={creditNote} onClose={close}>
      {paper}
      <div className="form-buttons">
        <PrintButtons paper={() => paper} />
      </div>
    </Dialog>
  );
  return (
    <DialogButton dialog={dialog}>
      {creditNote} {refund.credit_note}
    </DialogButton>
  );
}

/** What has come in and gone back, and what is still owed. */
export function Payments({ bill }: { bill: invoice.InvoiceView }) {
  const { invoice: words, paper, statuses } = useText().till;
  const { money } = useFormat();
  const about = ({ reference, change, tip }: invoice.Tender) =>
    [
      reference,
      change > 0 && `${paper.change} ${money(change)}`,
      tip > 0 && `${paper.tip} ${money(tip)}`,
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <Card title={words.payments}>
      <dl className="entries">
        {bill.tenders.map((tender, index) => (
          <Entry key={index} label={paper.methods[tender.method]} detail={about(tender)}>
            {money(tender.amount)}
          </Entry>
        ))}
        {bill.refunded > 0 && <Entry label={words.refunded}>{money(-bill.refunded)}</Entry>}
        {bill.written_off > 0 && (
          <Entry label={statuses.written_off}>{money(bill.written_off)}</Entry>
        )}
        <Entry label={words.due} total>
          {money(bill.outstanding_amount)}
        </Entry>
      </dl>
      {bill.refunds
        .filter((refund) => refund.invoice_id === bill.id)
        .map((refund) => (
          <CreditNoteButton key={refund.id} bill={bill} refund={refund} />
        ))}
    </Card>
  );
}
