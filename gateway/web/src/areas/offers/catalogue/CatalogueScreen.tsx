import type { offers } from '@api';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { SettingGroup } from '../../settings/Setting';
import { SettingsPage } from '../../settings/SettingsPage';
import { Offer } from '../Offer';
import { facts } from '../words';
import { ItemDialog } from './ItemDialog';

function Item({ item }: { item: offers.Item }) {
  const t = useText();
  const { catalogue } = t.offers;
  const { points, stamps } = t.wallets.counts;
  const { money, percent } = useFormat();
  return (
    <Offer
      offer={item}
      facts={facts(
        item.price !== null && money(item.price),
        item.points_price !== null && points(item.points_price),
        item.stamps_price !== null && stamps(item.stamps_price),
        item.tax_rate !== null && catalogue.taxAt(percent(item.tax_rate)),
        item.tax_inclusive !== null && catalogue.taxings[item.tax_inclusive ? 'included' : 'added'],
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
          <Item key={item.id} item={item} />
        ))}
    </SettingGroup>
  ));
}

export function CatalogueScreen() {
  const { about, add } = useText().offers.catalogue;
  return (
    <SettingsPage add={{ about, label: add, dialog: (close) => <ItemDialog onClose={close} /> }}>
      <Loaded reading={useRead('GET /api/v1/items', {})}>
        {({ items }) => <Categories items={items} />}
      </Loaded>
    </SettingsPage>
  );
}
