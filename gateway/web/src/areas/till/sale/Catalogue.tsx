import type { invoice, offers } from '@api';
import { useRead } from '../../../api/read';
import { useFormat, type Format } from '../../../format';
import { useText, type Text } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { FreeLineDialog } from './FreeLineDialog';

/** Something to sell, at one price. */
export interface Ware {
  name: string;
  price: string;
  line: invoice.NewLine;
}

/** An item is one ware for each thing that buys it. */
function waresOf(item: offers.Item, { paper }: Text['till'], { money }: Format): Ware[] {
  const { id: item_id, name } = item;
  const inUnits = (pay_with: 'points' | 'stamps', units: number | null) =>
    units === null
      ? []
      : [{ name, price: `${paper.methods[pay_with]}: ${units}`, line: { item_id, pay_with } }];
  return [
    ...(item.price === null ? [] : [{ name, price: money(item.price), line: { item_id } }]),
    ...inUnits('points', item.points_price),
    ...inUnits('stamps', item.stamps_price),
  ];
}

interface Props {
  /** Points, stamps and memberships are for members only. */
  forMember: boolean;
  onPick: (ware: Ware) => unknown;
}

function Shelf({ title, wares, forMember, onPick }: Props & { title: string; wares: Ware[] }) {
  if (wares.length === 0) return null;
  return (
    <section className="group">
      <h2>{title}</h2>
      <div className="till-keys">
        {wares.map((ware) => (
          <Button
            key={JSON.stringify(ware.line)}
            disabled={!forMember && Boolean(ware.line.pay_with ?? ware.line.tier_id)}
            onPress={() => onPick(ware)}
          >
            <strong>{ware.name}</strong> <span className="muted">{ware.price}</span>
          </Button>
        ))}
      </div>
    </section>
  );
}

export function Catalogue(props: Props) {
  const { till } = useText();
  const format = useFormat();
  const items = useRead('GET /api/v1/items', {});
  const tiers = useRead('GET /api/v1/tiers', {}).data?.tiers ?? [];
  const terms = tiers.flatMap(({ id, name, price, term_days, is_active }) =>
    is_active && price !== null
      ? [
          {
            name,
            price: `${format.money(price)} · ${till.sale.term(term_days)}`,
            line: { tier_id: id },
          },
        ]
      : [],
  );

  function shelves(all: offers.Item[]) {
    const onSale = all.filter((item) => item.is_active);
    if (onSale.length === 0) return <Empty>{till.sale.noItems}</Empty>;
    return [...new Set(onSale.map((item) => item.category))].map((category) => (
      <Shelf
        key={category}
        {...props}
        title={category || till.sale.other}
        wares={onSale
          .filter((item) => item.category === category)
          .flatMap((item) => waresOf(item, till, format))}
      />
    ));
  }

  return (
    <>
      <Loaded reading={items}>{(catalogue) => shelves(catalogue.items)}</Loaded>
      <Shelf {...props} title={till.sale.memberships} wares={terms} />
      <DialogButton
        icon="plus"
        dialog={(close) => <FreeLineDialog onAdd={props.onPick} onClose={close} />}
      >
        {till.sale.freeLine}
      </DialogButton>
    </>
  );
}
