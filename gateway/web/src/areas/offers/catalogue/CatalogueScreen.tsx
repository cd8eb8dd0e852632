import type { offers } from '@api';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { listPortions } from '../../counter/menu/describe';
import { useCounterWords } from '../../counter/words';
import { SettingGroup } from '../../settings/Setting';
import { SettingsPage } from '../../settings/SettingsPage';
import { Offer } from '../Offer';
import { facts, useWords } from '../words';
import { ItemDialog } from './ItemDialog';

function Item({ item, items }: { item: offers.Item; items: offers.Item[] }) {
  const t = useText();
  const { catalogue } = t.offers;
  const { points, stamps } = t.wallets.counts;
  const { money, percent } = useFormat();
  const { hours } = useWords();
  const { editor } = useCounterWords();
  const parts = item.components.map(({ item_id, quantity }) => ({
    quantity,
    name: items.find(({ id }) => id === item_id)?.name ?? t.common.unknown,
  }));
  return (
    <Offer
      offer={item}
      facts={facts(
        item.price !== null && money(item.price),
        item.points_price !== null && points(item.points_price),
        item.stamps_price !== null && stamps(item.stamps_price),
        item.tax_rate !== null && catalogue.taxAt(percent(item.tax_rate)),
        item.tax_inclusive !== null && catalogue.taxings[item.tax_inclusive ? 'included' : 'added'],
        ...item.bands.map((band) => `${money(band.price)} (${hours(band) || editor.always})`),
        listPortions(parts),
        item.groups.map(({ name }) => name).join(', '),
        item.staff_only && editor.isStaffOnly,
      )}
      setActive={(is_active) =>
        send('PUT /api/v1/items/{item_id}', { item_id: item.id, is_active })
      }
      edit={(close) => <ItemDialog item={item} onClose={close} />}
    />
  );
}

function Categories({ items }: { items: offers.Item[] }) {
  const { catalogue } = useText().offers;
  if (items.length === 0) return <Empty>{catalogue.none}</Empty>;
  return [...new Set(items.map(({ category }) => category))].map((category) => (
    <SettingGroup key={category} title={category || catalogue.uncategorised}>
      {items
        .filter((item) => item.category === category)
        .map((item) => (
          <Item key={item.id} item={item} items={items} />
        ))}
    </SettingGroup>
  ));
}

export function CatalogueScreen() {
  const { about, add } = useText().offers.catalogue;
  useCounterWords(); // Fetched now, so that opening the dialog does not blank the screen.
  return (
    <SettingsPage add={{ about, label: add, dialog: (close) => <ItemDialog onClose={close} /> }}>
      <Loaded reading={useRead('GET /api/v1/items', {})}>
        {({ items }) => <Categories items={items} />}
      </Loaded>
    </SettingsPage>
  );
}
