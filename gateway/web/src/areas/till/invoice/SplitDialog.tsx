import type { invoice } from '@api';
import { useState } from 'react';
import { useDryRun } from '../../../api/dryRun';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { ChoiceField, optionsOf } from '../../../ui/fields';
import { Money } from '../../../ui/figures';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { Notice } from '../../../ui/Notice';
import { nameOf, sum } from '../bill';
import { Entry } from '../receipts/Paper';
import { MemberButton, type Member } from '../sale/MemberButton';
import { Stepper } from '../Stepper';
import { LinePicker, picksOf, type Quantities } from './LinePicker';
import type { BillDialogProps } from './standing';

/** What one payer takes, in whichever mode is chosen. */
interface Part {
  amount: number | null;
  picked: Quantities;
  /** The invoice's own member, until another or none is chosen. */
  member?: Member | null;
}

const route = 'POST /api/v1/invoices/{invoice_id}/split';
const blank: Part = { amount: null, picked: {} };

const unclaimedOf = (parts: Part[], line: invoice.Line, index: number) =>
  line.quantity - sum(parts.map(({ picked }) => picked[index] ?? 0));

const unclaimedAmount = (parts: Part[], bill: invoice.InvoiceView) =>
  bill.payable - sum(parts.map(({ amount }) => amount ?? 0));

/** Null until the parts add up to the bill. */
function sharesOf(mode: invoice.SplitMode, parts: Part[], bill: invoice.InvoiceView) {
  const amounts = parts.map(({ amount }) => amount ?? 0);
  const shares = parts.map(({ picked }) => ({ lines: picksOf(bill.lines, picked) }));
  const allClaimed = bill.lines.every((line, index) => unclaimedOf(parts, line, index) === 0);
  switch (mode) {
    case 'even':
      return { parts: parts.length };
    case 'custom':
      return unclaimedAmount(parts, bill) === 0 && !amounts.includes(0) ? { amounts } : null;
    case 'itemised':
      return allClaimed && shares.every(({ lines }) => lines.length > 0) ? { shares } : null;
    case 'hybrid':
      return { shares };
  }
}

/** Says why an itemised split cannot be made yet. */
function NotYet({ parts, bill }: { parts: Part[]; bill: invoice.InvoiceView }) {
  const { split, paper } = useText().till;
  const items = bill.lines.flatMap((line, index) => {
    const left = unclaimedOf(parts, line, index);
    return left > 0 ? `${nameOf(line, paper)} × ${left}` : [];
  });
  const why = items.length > 0 ? [split.unclaimed, ...items].join(' · ') : split.emptyPart;
  return <Notice tone="info">{why}</Notice>;
}

export function SplitDialog({ bill, onClose }: BillDialogProps) {
  const words = useText().till.split;
  const { money } = useFormat();
  const [mode, setMode] = useState<invoice.SplitMode>('even');
  const [parts, setParts] = useState([blank, blank]);

  const resize = (length: number) =>
    setParts(Array.from({ length }, (_, at) => parts[at] ?? blank));
  const change = (at: number, to: Partial<Part>) =>
    setParts(parts.map((part, index) => (index === at ? { ...part, ...to } : part)));
  const shares = sharesOf(mode, parts, bill);
  const payerOf = ({ member }: Part) =>
    member === undefined ? { id: bill.player_id, name: bill.player_name } : member;
  const player_ids = parts.map((part) => payerOf(part)?.id ?? 'none');
  const request = shares && { invoice_id: bill.id, mode, player_ids, ...shares };
  const children = useDryRun(route, request).data?.children;

  return (
    <FormDialog
      title={words.title}
      submit={words.into(parts.length)}
      onSubmit={request && (() => send(route, request))}
      onClose={onClose}
    >
      <ChoiceField
        label={words.how}
        hideLabel
        options={optionsOf(words.modes)}
        value={mode}
        onChange={setMode}
      />
      <div className="spread">
        {words.parts}
        <Stepper name={words.parts} value={parts.length} min={2} max={50} onChange={resize} />
      </div>
      {mode === 'custom' && (
        <>
          {parts.map((part, at) => (
            <MoneyField
              key={at}
              label={words.part(at + 1)}
              initial={part.amount}
              onChange={(amount) => change(at, { amount })}
            />
          ))}
          <dl className="entries">
            <Entry label={words.unclaimed} total>
              {money(unclaimedAmount(parts, bill))}
            </Entry>
          </dl>
        </>
      )}
      {(mode === 'itemised' || mode === 'hybrid') &&
        parts.map(({ picked }, at) => (
          <section key={at} className="group" aria-label={words.part(at + 1)}>
            <h2>{words.part(at + 1)}</h2>
            <LinePicker
              lines={bill.lines}
              picked={picked}
              most={(line, index) => (picked[index] ?? 0) + unclaimedOf(parts, line, index)}
              onChange={(to) => change(at, { picked: to })}
            />
          </section>
        ))}
      {mode === 'itemised' && !shares && <NotYet parts={parts} bill={bill} />}
      <section className="group" aria-label={words.payers}>
        <h2>{words.payers}</h2>
        <ul className="list">
          {parts.map((part, at) => (
            <li key={at} className="item">
              <span>{words.part(at + 1)}</span>
              {children?.[at] && <Money amount={children[at].payable} />}
              <MemberButton
                name={payerOf(part)?.name}
                onChange={(member) => change(at, { member })}
              />
            </li>
          ))}
        </ul>
      </section>
    </FormDialog>
  );
}
