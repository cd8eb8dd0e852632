import type { formats } from '@api';
import { useText } from '../../../text';
import { NumberField } from '../../../ui/NumberField';
import { bindTo } from '../fields/bindTo';
import { Optional } from '../fields/Optional';
import { mostSteps } from './blinds/steps';
import { usualChips, type EditorProps } from './editor';
import { EntryPriceFields } from './EntryPriceFields';
import { ExtraFields } from './ExtraFields';

export function PricingEditor({ tournament, ...pricing }: EditorProps<formats.Pricing>) {
  const t = useText();
  const words = t.formats.pricing;
  const bind = bindTo(pricing);
  const hasEntries = !!tournament?.entries;
  const rebuy: formats.Extra = {
    price: pricing.value.buy_in,
    fee: null,
    chips: tournament?.setup.chips.starting_chips ?? usualChips,
    most: null,
    from_level: null,
    until_level: pricing.value.late_registration_level,
    breaks_only: false,
    max_stack: null,
  };
  const addon: formats.Extra = { ...rebuy, most: 1, breaks_only: true };

  return (
    <>
      <fieldset className="fixed stack" disabled={hasEntries}>
        <EntryPriceFields {...pricing} />
      </fieldset>
      {hasEntries && <p className="muted">{t.particulars.entries_taken.pricing}</p>}
      <div className="short-fields">
        <NumberField label={words.reentries} min={0} max={100} {...bind('max_reentries')} />
        <NumberField
          label={words.lateLevel}
          min={1}
          max={mostSteps}
          {...bind('late_registration_level')}
        />
        <NumberField
          label={words.lateMinutes}
          min={0}
          max={100_000}
          {...bind('late_registration_minutes')}
        />
      </div>
      <p className="muted">{words.lateHint}</p>
      <Optional label={words.rebuy} usual={rebuy} {...bind('rebuy')}>
        {(extra) => <ExtraFields {...extra} />}
      </Optional>
      <Optional label={words.addon} usual={addon} {...bind('addon')}>
        {(extra) => <ExtraFields {...extra} />}
      </Optional>
    </>
  );
}
