import type { rental } from '@api';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { CheckField, TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Loaded } from '../../ui/Loaded';
import { MoneyField } from '../../ui/MoneyField';
import { NumberField } from '../../ui/NumberField';
import { useDraft } from '../../ui/useDraft';
import { Section } from '../hall/setup/Section';
import { SettingsPage } from '../settings/SettingsPage';
import { useWords } from './words';

function RentableDialog({ was, onClose }: { was?: rental.RentableView; onClose: () => void }) {
  const t = useText();
  const w = useWords();
  const [draft, bind] = useDraft({
    name: was?.name ?? '',
    count: (was?.count ?? 1) as number | null,
    fee: was?.fee ?? null,
    deposit: was?.deposit ?? null,
    category: was?.category ?? t.rental.title,
    is_active: was?.is_active ?? true,
  });

  function save() {
    const { name, category, is_active, count, fee, deposit } = draft;
    const listing = { name, category, count: count ?? 0, fee: fee ?? 0, deposit: deposit ?? 0 };
    return was
      ? send('PUT /api/v1/rentables/{rentable_id}', { ...listing, is_active, rentable_id: was.id })
      : send('POST /api/v1/rentables', listing);
  }

  return (
    <FormDialog title={was?.name ?? w.add} submit={t.common.save} onSubmit={save} onClose={onClose}>
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <div className="pair">
        <MoneyField label={w.fee} initial={draft.fee} onChange={bind('fee').onChange} />
        <MoneyField label={w.deposit} initial={draft.deposit} onChange={bind('deposit').onChange} />
        <NumberField
          label={w.count}
          min={was ? was.count - was.available : 0}
          max={10_000}
          required
          {...bind('count')}
        />
        <TextField label={w.category} maxLength={40} {...bind('category')} />
      </div>
      {was && <CheckField label={w.isOffered} {...bind('is_active')} />}
    </FormDialog>
  );
}

export function RackScreen() {
  const w = useWords();
  const { money } = useFormat();
  return (
    <SettingsPage>
      <Loaded reading={useRead('GET /api/v1/rentables', {})}>
        {({ rentables }) => (
          <Section
            title={w.rack}
            empty={w.noRack}
            add={w.add}
            items={rentables}
            describe={({ available, count, fee, deposit, is_active }) => [
              w.left(available, count),
              `${w.fee} ${money(fee)}`,
              `${w.deposit} ${money(deposit)}`,
              !is_active && w.withdrawn,
            ]}
            dialog={(close, was) => <RentableDialog was={was} onClose={close} />}
          />
        )}
      </Loaded>
    </SettingsPage>
  );
}
