import type { hall } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { NumberField } from '../../../ui/NumberField';
import { useDraft } from '../../../ui/useDraft';
import { BandsField } from './BandsField';
import { bandDrafts, bandsOf } from './drafts';

export function TariffDialog({ tariff, onClose }: { tariff?: hall.Tariff; onClose: () => void }) {
  const t = useText();
  const { setup } = t.hall;
  const [draft, bind] = useDraft({
    name: tariff?.name ?? '',
    rate: tariff?.hourly_rate ?? null,
    grace: tariff?.grace_seconds ?? null,
    minimum: tariff?.minimum_minutes ?? null,
    block: tariff?.block_minutes ?? null,
    bands: bandDrafts(tariff?.bands ?? []),
  });
  const { rate } = draft;
  const bands = bandsOf(draft.bands);

  function save(hourly_rate: number, bands: hall.Band[]) {
    const request = {
      name: draft.name,
      hourly_rate,
      bands,
      grace_seconds: draft.grace ?? 0,
      minimum_minutes: draft.minimum ?? 0,
      block_minutes: draft.block ?? 0,
    };
    return tariff
      ? send('PUT /api/v1/hall/tariffs/{tariff_id}', { ...request, tariff_id: tariff.id })
      : send('POST /api/v1/hall/tariffs', request);
  }

  return (
    <FormDialog
      title={tariff?.name ?? setup.addTariff}
      submit={t.common.save}
      onSubmit={rate === null || !bands ? null : () => save(rate, bands)}
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <div className="pair">
        <MoneyField label={setup.rate} initial={rate} onChange={bind('rate').onChange} />
        <NumberField label={setup.grace} min={0} max={300} {...bind('grace')} />
        <NumberField label={setup.minimum} min={0} max={1440} {...bind('minimum')} />
        <NumberField label={setup.block} min={0} max={1440} {...bind('block')} />
      </div>
      <BandsField {...bind('bands')} />
    </FormDialog>
  );
}
