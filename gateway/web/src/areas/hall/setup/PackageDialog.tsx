import type { hall } from '@api';
import { send } from '../../../api/send';
import { parsePercent } from '../../../format/number';
import { useText } from '../../../text';
import { CheckField, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { MoneyField } from '../../../ui/MoneyField';
import { NumberField } from '../../../ui/NumberField';
import { useDraft } from '../../../ui/useDraft';
import { typedPercent } from './drafts';
import { Ticks } from './Ticks';

interface Props {
  saved?: hall.Package;
  tables: hall.TableView[];
  onClose: () => void;
}

export function PackageDialog({ saved, tables, onClose }: Props) {
  const t = useText();
  const { setup } = t.hall;
  const ownTax = saved?.tax_rate ?? null;
  const [draft, bind] = useDraft({
    name: saved?.name ?? '',
    minutes: saved?.minutes ?? null,
    price: saved?.price ?? null,
    tax: ownTax === null ? '' : typedPercent(ownTax),
    tableIds: saved?.table_ids ?? [],
    onSale: saved?.is_active ?? true,
  });
  const { minutes, price } = draft;
  const tax_rate = parsePercent(draft.tax);
  const isTaxWrong = draft.tax.trim() !== '' && tax_rate === null;

  function save(minutes: number, price: number) {
    const request = { name: draft.name, minutes, price, tax_rate, table_ids: draft.tableIds };
    if (!saved) return send('POST /api/v1/hall/packages', request);
    const change = {
      ...request,
      package_id: saved.id,
      is_active: draft.onSale,
      clear_tax_rate: tax_rate === null,
    };
    return send('PUT /api/v1/hall/packages/{package_id}', change);
  }

  return (
    <FormDialog
      title={saved?.name ?? setup.addPackage}
      submit={t.common.save}
      onSubmit={
        minutes === null || price === null || isTaxWrong ? null : () => save(minutes, price)
      }
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <div className="pair">
        <NumberField label={setup.minutes} min={1} max={1440} {...bind('minutes')} />
        <MoneyField label={setup.price} initial={price} onChange={bind('price').onChange} />
      </div>
      <TextField label={setup.tax} inputMode="decimal" aria-invalid={isTaxWrong} {...bind('tax')} />
      {saved && <CheckField label={setup.onSale} {...bind('onSale')} />}
      {tables.length > 0 && (
        <Ticks
          label={setup.onlyAt}
          options={tables.map(({ id, name }) => [id, name])}
          {...bind('tableIds')}
        />
      )}
    </FormDialog>
  );
}
