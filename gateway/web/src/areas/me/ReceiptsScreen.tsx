import type { invoice } from '@api';
import { Link } from 'wouter';
import { usePages } from '../../api/pages';
import { useRead } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Badge, Money } from '../../ui/figures';
import { Page } from '../../ui/layout';
import { Listed, Loaded } from '../../ui/Loaded';
import { ReceiptPaper } from '../till/receipts/ReceiptPaper';

const receiptsPath = '/me/wallet/receipts';

function ReceiptRow({ bill }: { bill: invoice.Summary }) {
  const t = useText().wallets;
  const { moment, money } = useFormat();
  return (
    <li>
      <Link href={`${receiptsPath}/${bill.id}`} className="item">
        <div>
          <strong>{bill.description}</strong>
          <p className="muted">
            {moment(bill.created_at)} · {bill.receipt_number}
          </p>
        </div>
        <div className="item-figures">
          <Money amount={bill.payable} />
          {bill.refunded > 0 && <Badge>{t.deposits.refunded(money(bill.refunded))}</Badge>}
        </div>
      </Link>
    </li>
  );
}

export function ReceiptsScreen() {
  const { mine } = useText().wallets;
  const pages = usePages('GET /api/v1/me/receipts', {}, { cursor: 'before' });
  return (
    <Page title={mine.receipts} back="/me/wallet">
      <Listed pages={pages} items={(page) => page.invoices} empty={mine.noReceipts}>
        {(bills) => (
          <ul className="card list">
            {bills.map((bill) => (
              <ReceiptRow key={bill.id} bill={bill} />
            ))}
          </ul>
        )}
      </Listed>
    </Page>
  );
}

export function ReceiptScreen({ params }: { params: { id: string } }) {
  const { mine } = useText().wallets;
  const reading = useRead('GET /api/v1/invoices/{invoice_id}/receipt', { invoice_id: params.id });
  return (
    <Page title={mine.receipt} back={receiptsPath}>
      <Loaded reading={reading}>{(receipt) => <ReceiptPaper receipt={receipt} />}</Loaded>
    </Page>
  );
}
