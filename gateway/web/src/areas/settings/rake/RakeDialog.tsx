import type { spread } from '@api';
import { send } from '../../../api/send';
import { parsePercent } from '../../../format/number';
import { useText } from '../../../text';
import { CheckField, ChoiceField, optionsOf, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft, type Bind } from '../../../ui/useDraft';
import { CapsField } from './CapsField';
import { blank, requestOf, type RakeDraft } from './draft';
import { takesFromPots } from './terms';

type AmountName =
  'cap' | 'chip' | 'time_amount' | 'flat_amount' | 'jackpot_drop' | 'jackpot_min_pot';

function Amount({ name, bind }: { name: AmountName; bind: Bind<RakeDraft> }) {
  const { value, onChange } = bind(name);
  return (
    <MoneyField label={useText().settings.rake.fields[name]} initial={value} onChange={onChange} />
  );
}

function PercentageFields({ draft, bind }: { draft: RakeDraft; bind: Bind<RakeDraft> }) {
  const { fields, percentHint } = useText().settings.rake;
  const invalid = draft.percent !== '' && parsePercent(draft.percent) === null;
  return (
    <>
      <TextField
        label={fields.percentage}
        inputMode="decimal"
        aria-invalid={invalid}
        {...bind('percent')}
      />
      {invalid && <small className="loss">{percentHint}</small>}
      <div className="pair">
        <Amount name="cap" bind={bind} />
        <Amount name="chip" bind={bind} />
      </div>
      {Boolean(draft.chip) && (
        <CheckField label={fields.round_to_nearest} {...bind('round_to_nearest')} />
      )}
      <CapsField {...bind('caps')} />
    </>
  );
}

export function RakeDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { add, types, fields } = t.settings.rake;
  const [draft, bind] = useDraft(blank);
  const request = requestOf(draft);

  async function save(structure: spread.AddRakeStructure) {
    const { name } = await send('POST /api/v1/cash/rake-structures', structure);
    announce(t.settings.saved(name));
  }

  return (
    <FormDialog
      title={add}
      submit={t.common.save}
      onSubmit={request && (() => save(request))}
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <ChoiceField label={fields.type} options={optionsOf(types)} {...bind('type')} />
      {draft.type === 'percentage' && <PercentageFields draft={draft} bind={bind} />}
      {draft.type === 'flat' && <Amount name="flat_amount" bind={bind} />}
      {draft.type === 'time_rake' && (
        <div className="pair">
          <Amount name="time_amount" bind={bind} />
          <NumberField label={fields.time_interval} min={5} max={1440} {...bind('time_interval')} />
        </div>
      )}
      {takesFromPots(draft.type) && (
        <>
          <CheckField label={fields.no_flop_no_drop} {...bind('no_flop_no_drop')} />
          <div className="pair">
            <Amount name="jackpot_drop" bind={bind} />
            <Amount name="jackpot_min_pot" bind={bind} />
          </div>
        </>
      )}
      <TextField label={fields.notes} maxLength={200} {...bind('notes')} />
    </FormDialog>
  );
}
