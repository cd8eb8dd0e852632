import type { formats } from '@api';
import { useText } from '../../../text';
import { CheckField } from '../../../ui/fields';
import { MoneyField } from '../../../ui/MoneyField';
import { NumberField } from '../../../ui/NumberField';
import { AmountField } from '../../offers/fields/AmountField';
import { bindTo, type Bound } from '../fields/bindTo';
import { CountField } from '../fields/CountField';
import { mostSteps } from './blinds/steps';
import { mostChips } from './editor';

/** The terms of a rebuy or of an add-on. */
export function ExtraFields(extra: Bound<formats.Extra>) {
  const words = useText().formats.pricing;
  const bind = bindTo(extra);
  const { price, from_level } = extra.value;
  return (
    <>
      <div className="short-fields">
        <MoneyField
          label={words.price}
          initial={price}
          onChange={(amount) => bind('price').onChange(amount ?? 0)}
        />
        <AmountField label={words.fee} {...bind('fee')} />
        <CountField label={words.chips} min={1} max={mostChips} {...bind('chips')} />
        <NumberField label={words.most} min={1} max={100} {...bind('most')} />
        <NumberField label={words.fromLevel} min={1} max={mostSteps} {...bind('from_level')} />
        <NumberField
          label={words.untilLevel}
          min={from_level ?? 1}
          max={mostSteps}
          {...bind('until_level')}
        />
        <NumberField label={words.maxStack} min={0} max={mostChips} {...bind('max_stack')} />
      </div>
      <CheckField label={words.breaksOnly} {...bind('breaks_only')} />
    </>
  );
}
