import type { invoice } from '@api';
import { Fragment, useContext } from 'react';
import { QrCode } from '../../../ui/QrCode';
import { CallerContext } from '../../staff/caller';
import { detailOf, nameOf, stepsOf } from '../bill';
import { Entry, Paper } from './Paper';
import { useWording } from './wording';

export function ReceiptPaper({ receipt }: { receipt: invoice.Receipt }) {
  const { heading, lines, figures, taxes, tenders, forgiven, copy } = receipt;
  const { words, money, percent } = useWording(heading.language);
  const site = useContext(CallerContext)?.public_url ?? location.origin;
  const steps = stepsOf(figures).filter(([step, amount]) => step === 'subtotal' || amount !== 0);

  return (
    <Paper kind="receipt" heading={heading} copy={copy}>
      <dl className="entries">
        {lines.map((line, index) => (
          <Entry key={index} label={nameOf(line, words)} detail={detailOf(line, words, money)}>
            {money(line.figures.subtotal)}
          </Entry>
        ))}
      </dl>
      <dl className="entries">
        {steps.map(([step, amount]) => (
          <Entry key={step} label={words.steps[step]}>
            {money(amount)}
          </Entry>
        ))}
        <Entry label={words.total} total>
          {money(figures.payable)}
        </Entry>
      </dl>
      <dl className="entries">
        {taxes.map(({ rate, inclusive, taxable, tax }, index) => (
          <Entry
            key={index}
            label={(inclusive ? words.taxIncluded : words.taxAdded)(percent(rate), money(taxable))}
          >
            {money(tax)}
          </Entry>
        ))}
      </dl>
      <dl className="entries">
        {tenders.map(({ method, amount, change, tip, units, reference }, index) => (
          <Fragment key={index}>
            <Entry label={words.methods[method]} detail={units > 0 ? `× ${units}` : reference}>
              {money(amount + change)}
            </Entry>
            {change > 0 && <Entry label={words.change}>{money(change)}</Entry>}
            {tip > 0 && <Entry label={words.tip}>{money(tip)}</Entry>}
          </Fragment>
        ))}
        {forgiven > 0 && <Entry label={words.forgiven}>{money(forgiven)}</Entry>}
      </dl>
      <div className="paper-proof">
        <QrCode text={`${site}/proof#${receipt.proof_token}`} label={words.scan} />
        <p aria-hidden>{words.scan}</p>
      </div>
    </Paper>
  );
}
