import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { Loaded } from '../../../ui/Loaded';
import { useMay } from '../../staff/caller';
import { ShareDialog } from '../../staff/ShareDialog';
import { PrintButtons } from '../receipts/PrintButtons';
import { ReceiptPaper } from '../receipts/ReceiptPaper';
import { SendByEmail, SendToPrinter } from '../receipts/sending';

function ReceiptDialog({ invoiceId, onClose }: { invoiceId: string; onClose: () => void }) {
  const t = useText();
  const may = useMay();
  const request = { invoice_id: invoiceId };
  // The print is recorded first, and its reply says whether this one is a copy.
  const printed = async () => (
    <ReceiptPaper receipt={await send('POST /api/v1/invoices/{invoice_id}/prints', request)} />
  );

  return (
    <Dialog title={t.till.paper.receipt} onClose={onClose}>
      <Loaded reading={useRead('GET /api/v1/invoices/{invoice_id}/receipt', request)}>
        {(receipt) => <ReceiptPaper receipt={receipt} />}
      </Loaded>
      {may.write && (
        <div className="form-buttons">
          <SendToPrinter
            queue={(printer_id) =>
              send('POST /api/v1/print-jobs/receipts', { ...request, printer_id })
            }
          />
          <PrintButtons paper={printed} />
          <SendByEmail invoiceId={invoiceId} />
          <DialogButton
            icon="share"
            dialog={(close) => <ShareDialog subjectId={invoiceId} onClose={close} />}
          >
            {t.staff.share}
          </DialogButton>
        </div>
      )}
    </Dialog>
  );
}

export function ReceiptButton({ invoiceId }: { invoiceId: string }) {
  return (
    <DialogButton dialog={(close) => <ReceiptDialog invoiceId={invoiceId} onClose={close} />}>
      {useText().till.paper.receipt}
    </DialogButton>
  );
}
