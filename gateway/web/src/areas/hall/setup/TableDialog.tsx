import type { hall } from '@api';
import { batched } from '../../../api/routes';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { SelectField, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { NumberField } from '../../../ui/NumberField';
import { useDraft } from '../../../ui/useDraft';
import { namesFrom } from './drafts';

const mostAtOnce = 200;

interface Props {
  table?: hall.TableView;
  tariffs: hall.Tariff[];
  onClose: () => void;
}

/** Changes one table, or adds a numbered run of them: all or none. */
export function TableDialog({ table, tariffs, onClose }: Props) {
  const t = useText();
  const { setup } = t.hall;
  const [draft, bind] = useDraft({
    name: table?.name ?? '',
    count: 1 as number | null,
    type: table?.type ?? '',
    zone: table?.zone ?? '',
    tariff_id: table?.tariff_id ?? tariffs[0]?.id ?? '',
    rate: table?.hourly_rate ?? null,
  });
  const { name, count, rate, ...shared } = draft;
  const names = name.trim() ? namesFrom(name.trim(), Math.min(count ?? 1, mostAtOnce)) : [];

  function save() {
    if (table) {
      const change = { ...shared, name, table_id: table.id, hourly_rate: rate ?? 0 };
      return send('PUT /api/v1/hall/tables/{table_id}', change);
    }
    const hourly_rate = rate === 0 ? null : rate;
    const commands = names.map((name) =>
      batched('POST /api/v1/hall/tables', { ...shared, name, hourly_rate }),
    );
    return send('POST /api/v1/batch', { commands });
  }

  return (
    <FormDialog
      title={table?.name ?? setup.addTables}
      submit={t.common.save}
      onSubmit={names.length > 0 ? save : null}
      onClose={onClose}
    >
      <div className={table ? undefined : 'pair'}>
        <TextField label={t.fields.name} required maxLength={40} {...bind('name')} />
        {!table && (
          <NumberField label={setup.howMany} min={1} max={mostAtOnce} required {...bind('count')} />
        )}
      </div>
      {names.length > 1 && <p className="muted">{[names[0], names.at(-1)].join(' … ')}</p>}
      <div className="pair">
        <TextField label={t.hall.type} maxLength={40} {...bind('type')} />
        <TextField label={t.hall.zone} maxLength={40} {...bind('zone')} />
        <SelectField
          label={setup.tariff}
          options={tariffs.map(({ id, name }) => [id, name])}
          {...bind('tariff_id')}
        />
        <MoneyField label={setup.ownRate} initial={rate} onChange={bind('rate').onChange} />
      </div>
    </FormDialog>
  );
}
