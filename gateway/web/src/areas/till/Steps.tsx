import type { invoice } from '@api';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { stepsOf } from './bill';
import { Entry } from './receipts/Paper';

/** All eight steps of a price, and its tax by rate. */
export function Steps({ bill }: { bill: invoice.InvoiceView }) {
  const { paper } = useText().till;
  const { money, percent } = useFormat();
  const causes: Partial<Record<string, string | null>> = {
    coupon_discount: bill.coupon,
    member_discount: bill.member_offer,
  };

  return (
    <>
      <dl className="entries">
        {stepsOf(bill).map(([step, amount]) => (
          <Entry key={step} label={paper.steps[step]} detail={causes[step]}>
            {money(amount)}
          </Entry>
        ))}
        <Entry label={paper.total} total>
          {money(bill.payable)}
        </Entry>
      </dl>
      <dl className="entries muted">
        {bill.taxes.map(({ rate, inclusive, taxable, tax }, index) => (
          <Entry
            key={index}
            label={(inclusive ? paper.taxIncluded : paper.taxAdded)(percent(rate), money(taxable))}
          >
            {money(tax)}
          </Entry>
        ))}
      </dl>
    </>
  );
}
