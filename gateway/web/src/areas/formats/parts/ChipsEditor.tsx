import type { formats } from '@api';
import { useText } from '../../../text';
import { Notice } from '../../../ui/Notice';
import { NumberField } from '../../../ui/NumberField';
import { bindTo, type Bound } from '../fields/bindTo';
import { CountField } from '../fields/CountField';
import { Optional } from '../fields/Optional';
import { mostChips, mostPlayers, type EditorProps } from './editor';

const minutesInYear = 525_600;

export const bonusHasCondition = ({ early_bonus: bonus }: formats.Chips) =>
  !bonus || bonus.first_entries !== null || bonus.minutes_before !== null;

function EarlyBonusFields(bonus: Bound<formats.EarlyBonus>) {
  const words = useText().formats.chips;
  const bind = bindTo(bonus);
  return (
    <div className="short-fields">
      <CountField label={words.extra} min={1} max={mostChips} {...bind('chips')} />
      <NumberField
        label={words.firstEntries}
        min={1}
        max={mostPlayers}
        {...bind('first_entries')}
      />
      <NumberField label={words.before} min={1} max={minutesInYear} {...bind('minutes_before')} />
    </div>
  );
}

export function ChipsEditor({ tournament, ...chips }: EditorProps<formats.Chips>) {
  const t = useText();
  const words = t.formats.chips;
  const bind = bindTo(chips);
  const hasEntries = !!tournament?.entries;
  const tenth = Math.ceil(chips.value.starting_chips / 10);
  const early: formats.EarlyBonus = { chips: tenth, first_entries: 10, minutes_before: null };

  return (
    <>
      <fieldset className="fixed" disabled={hasEntries}>
        <CountField label={words.starting} min={1} max={mostChips} {...bind('starting_chips')} />
      </fieldset>
      {hasEntries && <p className="muted">{t.particulars.entries_taken.chips}</p>}
      <Optional label={words.early} usual={early} {...bind('early_bonus')}>
        {(bonus) => <EarlyBonusFields {...bonus} />}
      </Optional>
      {!bonusHasCondition(chips.value) && <Notice tone="warning">{words.needsCondition}</Notice>}
      <Optional label={words.punctuality} usual={tenth} {...bind('punctuality_bonus')}>
        {(bonus) => <CountField label={words.extra} min={1} max={mostChips} {...bonus} />}
      </Optional>
      <p className="muted">{words.hint}</p>
    </>
  );
}
