import { useState } from 'react';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { ChoiceField, optionsOf } from '../../../ui/fields';
import { MoneyField } from '../../../ui/MoneyField';
import { announce } from '../../../ui/toasts';
import { handedBack, sum } from '../bill';
import { ReasonDialog } from '../ReasonDialog';
import { useDrawer } from '../useDrawer';
import { LinePicker, picksOf, type Quantities } from './LinePicker';
import { standingOf, type BillDialogProps } from './standing';

export function RefundDialog({ bill, onClose }: BillDialogProps) {
  const { till } = useText();
  const words = till.refund;
  const { money } = useFormat();
  const { drawer_id, drawerField } = useDrawer();
  const { refundable, creditable } = standingOf(bill);
  const [way, setWay] = useState<keyof typeof words.ways>(refundable ? 'all' : 'lines');
  const [picked, setPicked] = useState<Quantities>({});
  const [amount, setAmount] = useState<number | null>(null);

  const lines = picksOf(bill.lines, picked);
  const what = {
    all: { all: true },
    lines: lines.length > 0 ? { lines } : null,
    amount: amount ? { amount } : null,
  }[way];

  async function refund(reason: string) {
    const request = { invoice_id: bill.id, ...what, reason, drawer_id };
    const note = await send('POST /api/v1/invoices/{invoice_id}/refunds', request);
    const ways = note.tenders.map(
      (back) => `${till.paper.methods[back.method]} ${money(handedBack(back))}`,
    );
    const handed = money(sum(note.tenders.map(handedBack)));
    const done = [
      note.forgiven > 0 && words.credited(money(note.forgiven)),
      ways.length > 0 && `${words.done(handed)} (${ways.join(', ')})`,
    ];
    announce(done.filter(Boolean).join(' · '));
  }

  return (
    <ReasonDialog
      title={refundable ? words.title : words.credit}
      onSubmit={what && refund}
      onClose={onClose}
    >
      {refundable && (
        <>
          <p className="muted">{words.most(money(bill.paid - bill.refunded))}</p>
          <ChoiceField
            label={words.what}
            hideLabel
            options={optionsOf(words.ways)}
            value={way}
            onChange={setWay}
          />
        </>
      )}
      {way === 'lines' && creditable && (
        <p className="muted">{words.creditHint(money(bill.outstanding_amount))}</p>
      )}
      {way === 'lines' && (
        <LinePicker
          lines={bill.lines}
          picked={picked}
          most={(line, index) => line.quantity - (bill.returned[index]?.quantity ?? 0)}
          onChange={setPicked}
        />
      )}
      {way === 'amount' && <MoneyField label={till.amount} initial={amount} onChange={setAmount} />}
      {refundable && drawerField}
    </ReasonDialog>
  );
}
