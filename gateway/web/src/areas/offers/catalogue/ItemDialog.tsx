import type { offers } from '@api';
import { useId } from 'react';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { CheckField, ChoiceField, optionsOf, TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { Notice } from '../../../ui/Notice';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { useCounterWords } from '../../counter/words';
import { AmountField } from '../fields/AmountField';
import { PercentField } from '../fields/PercentField';
import { BandsField, type BandDraft } from './BandsField';
import { ComboField } from './ComboField';
import { GroupsField, repeatedIn } from './GroupsField';

const clearable: offers.ItemField[] = ['price', 'tax_rate', 'tax_inclusive'];
const inclusive = { usual: null, included: true, added: false };

function taxingOf(isIncluded: boolean | null): keyof typeof inclusive {
  if (isIncluded === null) return 'usual';
  return isIncluded ? 'included' : 'added';
}

function draftOf(item?: offers.Item) {
  return {
    name: item?.name ?? '',
    category: item?.category ?? '',
    description: item?.description ?? '',
    price: item?.price ?? null,
    points_price: item?.points_price ?? null,
    stamps_price: item?.stamps_price ?? null,
    tax_rate: item?.tax_rate ?? null,
    taxing: taxingOf(item?.tax_inclusive ?? null),
    staff_only: item?.staff_only ?? false,
    groups: item?.groups ?? [],
    components: item?.components ?? [],
    bands: (item?.bands ?? []) as BandDraft[],
  };
}

function Categories({ id, items }: { id: string; items: offers.Item[] }) {
  const categories = new Set(items.map(({ category }) => category));
  return (
    <datalist id={id}>
      {[...categories].map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}

/** Changes an item or adds one. */
export function ItemDialog({ item, onClose }: { item?: offers.Item; onClose: () => void }) {
  const t = useText();
  const { catalogue } = t.offers;
  const words = useCounterWords().editor;
  const items = useRead('GET /api/v1/items', {}).data?.items ?? [];
  const others = items.filter(({ id }) => id !== item?.id);
  const categories = useId();
  const was = draftOf(item);
  const [{ taxing, ...draft }, bind] = useDraft(was);
  const isPriced = (draft.price ?? draft.points_price ?? draft.stamps_price) !== null;
  const bands = draft.bands.flatMap(({ price, ...hours }) =>
    price === null ? [] : { price, ...hours },
  );
  const lacksUsualPrice = draft.bands.length > 0 && draft.price === null;
  const isSound =
    isPriced &&
    !lacksUsualPrice &&
    bands.length === draft.bands.length &&
    repeatedIn(draft.groups) === undefined;

  async function save() {
    const fields = { ...draft, bands, tax_inclusive: inclusive[taxing] };
    const rewards = {
      points_price: draft.points_price ?? 0,
      stamps_price: draft.stamps_price ?? 0,
    };
    const clear = clearable.filter((field) => fields[field] === null);
    const saved = await (item
      ? send('PUT /api/v1/items/{item_id}', { item_id: item.id, ...fields, ...rewards, clear })
      : send('POST /api/v1/items', fields));
    announce(t.settings.saved(saved.name));
  }

  return (
    <FormDialog
      title={item?.name ?? catalogue.add}
      submit={t.common.save}
      onSubmit={isSound ? save : null}
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <TextField
        label={t.offers.scopes.category}
        list={categories}
        maxLength={40}
        {...bind('category')}
      />
      <Categories id={categories} items={items} />
      <TextField label={words.description} maxLength={200} {...bind('description')} />
      <AmountField label={catalogue.price} {...bind('price')} />
      <div className="pair">
        <NumberField
          label={catalogue.inPoints}
          min={1}
          max={1_000_000_000}
          {...bind('points_price')}
        />
        <NumberField label={catalogue.inStamps} min={1} max={1_000_000} {...bind('stamps_price')} />
      </div>
      <PercentField
        label={catalogue.taxRate}
        initial={was.tax_rate}
        onChange={bind('tax_rate').onChange}
      />
      <ChoiceField
        label={t.takings.tax.title}
        options={optionsOf(catalogue.taxings)}
        {...bind('taxing')}
      />
      <CheckField label={words.staffOnly} {...bind('staff_only')} />
      <GroupsField others={others} {...bind('groups')} />
      <ComboField itemId={item?.id} others={others} {...bind('components')} />
      <BandsField {...bind('bands')} />
      {lacksUsualPrice && <Notice tone="warning">{words.bandsNeedPrice}</Notice>}
    </FormDialog>
  );
}
