import type { formats } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { ChoiceField, optionsOf } from '../../../ui/fields';
import { MoneyField } from '../../../ui/MoneyField';
import { AmountField } from '../../offers/fields/AmountField';
import { bindTo, type Bound } from '../fields/bindTo';

/** What an entry costs, and where that goes. An empty buy-in is a freeroll's. */
export function EntryPriceFields(pricing: Bound<formats.Pricing>) {
  const words = useText().formats.pricing;
  const { brief } = useFormat();
  const bind = bindTo(pricing);
  const { buy_in, fee, bounty, bounty_mode } = pricing.value;
  const total = buy_in + (fee ?? 0) + (bounty ?? 0);
  return (
    <>
      <div className="short-fields">
        <MoneyField
          label={words.buyIn}
          initial={buy_in || null}
          onChange={(amount) => bind('buy_in').onChange(amount ?? 0)}
        />
        <AmountField label={words.fee} {...bind('fee')} />
        <AmountField label={words.bounty} {...bind('bounty')} />
      </div>
      {!!bounty && (
        <ChoiceField
          label={words.bountyMode}
          options={optionsOf(words.bountyModes)}
          {...bind('bounty_mode')}
        />
      )}
      <p className="muted">
        {total > 0 ? words.costs(brief(total), brief(buy_in)) : words.isFree}{' '}
        {!!bounty && words.bountyHints[bounty_mode]}
      </p>
    </>
  );
}
