import type { counter } from '@api';
import { useFormat } from '../../../format';
import { Badge } from '../../../ui/figures';
import { useCounterWords } from '../words';

/** The price of now, beside the usual one where that is higher. */
export function Price({ dish: { price, usual_price, sold_out } }: { dish: counter.Dish }) {
  const words = useCounterWords().menu;
  const { money } = useFormat();
  if (sold_out) return <Badge tone="warning">{words.faults.soldOut}</Badge>;
  return (
    <span>
      {usual_price !== null && usual_price > price && (
        <>
          <s className="muted">{money(usual_price)}</s>{' '}
        </>
      )}
      <span className="amount">{money(price)}</span>
    </span>
  );
}
