import type { invoice } from '@api';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { Card } from '../../../ui/layout';
import { useMay } from '../../staff/caller';
import { handedBack, sum } from '../bill';
import { CreditNotePaper } from '../receipts/CreditNotePaper';
import { Entry } from '../receipts/Paper';
import { PrintButtons } from '../receipts/PrintButtons';
import { SendToPrinter } from '../receipts/sending';

function CreditNoteButton({ bill, refund }: { bill: invoice.InvoiceView; refund: invoice.Refund }) {
  const { creditNote } = useText().till.paper;
  const may = useMay();
  const request = { invoice_id: bill.id, refund_id: refund.id };
  // The print is recorded first, and its reply says whether this one is a copy.
  const printed = async () => (
    <CreditNotePaper
      bill={bill}
      refund={await send('POST /api/v1/invoices/{invoice_id}/refunds/{refund_id}/prints', request)}
    />
  );
  const dialog = (close: () => void) => (
    <Dialog title={creditNote} onClose={close}>
      <CreditNotePaper bill={bill} refund={refund} />
      {may.write && (
        <div className="form-buttons">
          <SendToPrinter
            queue={(printer_id) =>
              send('POST /api/v1/print-jobs/credit-notes', { ...request, printer_id })
            }
          />
          <PrintButtons paper={printed} />
        </div>
      )}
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
  // A split invoice has no credit notes of its own.
  const refunded =
    bill.children.length > 0
      ? bill.refunded
      : sum(bill.refunds.flatMap(({ tenders }) => tenders.map(handedBack)));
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
        {refunded > 0 && <Entry label={words.refunded}>{money(-refunded)}</Entry>}
        {bill.forgiven > 0 && <Entry label={paper.forgiven}>{money(bill.forgiven)}</Entry>}
        {bill.written_off > 0 && (
          <Entry label={statuses.written_off}>{money(bill.written_off)}</Entry>
        )}
        <Entry label={words.due} total>
          {money(bill.outstanding_amount)}
        </Entry>
      </dl>
      {bill.refunds.map((refund) => (
        <CreditNoteButton key={refund.id} bill={bill} refund={refund} />
      ))}
    </Card>
  );
}
