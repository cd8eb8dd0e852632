// The ways in which a bill ends without being paid.
import { useState } from 'react';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { SelectField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { nameOf } from '../bill';
import { ReasonDialog } from '../ReasonDialog';
import { useDrawer } from '../useDrawer';
import type { BillDialogProps } from './standing';

export function IssueDialog({ bill, onClose }: BillDialogProps) {
  const words = useText().till.invoice;
  const issue = () => send('POST /api/v1/invoices/{invoice_id}/issue', { invoice_id: bill.id });
  return (
    <FormDialog title={words.issue} submit={words.issue} onSubmit={issue} onClose={onClose}>
      <p>{words.issueHint}</p>
    </FormDialog>
  );
}

export function WriteOffDialog({ bill, onClose }: BillDialogProps) {
  const words = useText().till.invoice;
  const { money } = useFormat();
  const writeOff = (reason: string) =>
    send('POST /api/v1/invoices/{invoice_id}/write-off', { invoice_id: bill.id, reason });
  return (
    <ReasonDialog title={words.writeOff} onSubmit={writeOff} onClose={onClose}>
      <p>{words.writeOffHint(money(bill.outstanding_amount))}</p>
    </ReasonDialog>
  );
}

export function VoidDialog({ bill, onClose }: BillDialogProps) {
  const t = useText();
  const { drawer_id, drawerField } = useDrawer();
  const cancel = (reason: string) =>
    send('POST /api/v1/invoices/{invoice_id}/cancel', { invoice_id: bill.id, reason, drawer_id });
  return (
    <ReasonDialog title={t.common.void} onSubmit={cancel} onClose={onClose}>
      <p>{t.till.invoice.voidHint}</p>
      {drawerField}
    </ReasonDialog>
  );
}

export function CompDialog({ bill, onClose }: BillDialogProps) {
  const { invoice: words, paper } = useText().till;
  const { drawer_id, drawerField } = useDrawer();
  const [line, setLine] = useState('');
  const lines = bill.lines.flatMap((held, index) =>
    held.comped ? [] : [[String(index + 1), nameOf(held, paper)] as const],
  );
  const comp = (reason: string) =>
    send('POST /api/v1/invoices/{invoice_id}/comp', {
      invoice_id: bill.id,
      line: line ? Number(line) : null,
      reason,
      drawer_id,
    });
  return (
    <ReasonDialog title={words.comp} onSubmit={comp} onClose={onClose}>
      <SelectField
        label={words.compWhat}
        options={[['', words.whole], ...lines]}
        value={line}
        onChange={setLine}
      />
      {drawerField}
    </ReasonDialog>
  );
}
