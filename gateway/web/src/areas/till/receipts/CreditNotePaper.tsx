import type { invoice } from '@api';
import { handedBack, nameOf, sum } from '../bill';
import { Entry, Paper } from './Paper';
import { useWording } from './wording';

interface Props {
  refund: invoice.Refund;
  bill: invoice.InvoiceView;
}

export function CreditNotePaper({ refund, bill }: Props) {
  const { words, money, percent } = useWording(refund.heading.language);
  const returned = refund.lines.flatMap((back) => {
    const line = bill.lines[back.line - 1];
    return line ? [{ back, line }] : [];
  });
  const taxes = [...new Set(returned.map(({ line }) => line.tax_rate))].map((rate) => {
    const backs = returned.filter(({ line }) => line.tax_rate === rate).map(({ back }) => back);
    return { rate, tax: sum(backs.map((b) => b.tax)), taxable: sum(backs.map((b) => b.taxable)) };
  });
  const rounding = sum(refund.tenders.map((back) => back.rounding));
  const tips = sum(refund.tenders.map((back) => back.tip));

  return (
    <Paper kind="creditNote" heading={refund.heading} copy={refund.copy}>
      <p>
        {refund.receipt_number && (
          <>
            {words.receipt} {refund.receipt_number}
            <br />
          </>
        )}
        {refund.reason}
      </p>
      <dl className="entries">
        {returned.map(({ back, line }) => (
          <Entry
            key={back.line}
            label={nameOf(line, words)}
            detail={back.quantity > 1 ? `× ${back.quantity}` : null}
          >
            {money(back.amount)}
          </Entry>
        ))}
        {rounding !== 0 && <Entry label={words.steps.rounding}>{money(rounding)}</Entry>}
        {tips > 0 && <Entry label={words.tip}>{money(tips)}</Entry>}
        <Entry label={words.total} total>
          {money(refund.amount + refund.forgiven + rounding + tips)}
        </Entry>
      </dl>
      <dl className="entries">
        {taxes
          .filter(({ rate }) => rate > 0)
          .map(({ rate, tax, taxable }) => (
            <Entry key={rate} label={words.taxIncluded(percent(rate), money(taxable))}>
              {money(tax)}
            </Entry>
          ))}
      </dl>
      <dl className="entries">
        {refund.tenders.map((back) => (
          <Entry
            key={back.tender}
            label={words.methods[back.method]}
            detail={back.units > 0 ? `× ${back.units}` : null}
          >
            {money(handedBack(back))}
          </Entry>
        ))}
        {refund.forgiven > 0 && <Entry label={words.forgiven}>{money(refund.forgiven)}</Entry>}
      </dl>
    </Paper>
  );
}
