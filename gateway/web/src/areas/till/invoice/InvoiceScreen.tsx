import type { invoice } from '@api';
import { useLive } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Card, Columns, Page } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { History } from '../../audit/Why';
import { facts } from '../../offers/words';
import { useMay } from '../../staff/caller';
import { InvoiceList, StatusBadge } from '../InvoiceList';
import { Steps } from '../Steps';
import { Actions } from './Actions';
import { Lines } from './Lines';
import { Payments } from './Payments';
import { ReceiptButton } from './ReceiptButton';

function Invoice({ bill }: { bill: invoice.InvoiceView }) {
  const { hall, till } = useText();
  const { moment } = useFormat();
  const may = useMay();
  const about = facts(
    bill.table && hall.named(bill.table),
    bill.player_name,
    moment(bill.created_at),
  );

  return (
    <Page
      title={bill.receipt_number ?? till.invoice.title}
      subtitle={
        <>
          <StatusBadge status={bill.status} /> {about}
        </>
      }
      back={bill.parent_id ? `/invoices/${bill.parent_id}` : '/invoices'}
      actions={
        <>
          {bill.receipt_number && <ReceiptButton invoiceId={bill.id} />}
          {may.oversee && <History about={bill.id} />}
          {may.write && <Actions bill={bill} />}
        </>
      }
    >
      <Columns
        main={
          <>
            {bill.children.length > 0 && (
              <Card title={till.split.parts}>
                <InvoiceList invoices={bill.children} parts />
              </Card>
            )}
            <Lines bill={bill} />
            <Payments bill={bill} />
          </>
        }
        side={
          <Card title={till.invoice.price}>
            <Steps bill={bill} />
          </Card>
        }
      />
    </Page>
  );
}

export function InvoiceScreen({ params }: { params: { id: string } }) {
  const reading = useLive('GET /api/v1/invoices/{invoice_id}', { invoice_id: params.id });
  return <Loaded reading={reading}>{(bill) => <Invoice bill={bill} />}</Loaded>;
}
