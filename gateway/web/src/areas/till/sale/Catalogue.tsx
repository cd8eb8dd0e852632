import type { counter, invoice, offers } from '@api';
import { lazy, Suspense, useState } from 'react';
import { useLive, useRead } from '../../../api/read';
import { useFormat, type Format } from '../../../format';
import { useText, type Text } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { FreeLineDialog } from './FreeLineDialog';

const ChoicesDialog = lazy(async () => ({
  default: (await import('./ChoicesDialog')).ChoicesDialog,
}));

/** Something to sell, at one price. */
export interface Ware {
  name: string;
  price: string;
  line: invoice.NewLine;
  /** The item, where it has modifiers to ask about, and its price of now. */
  asks?: offers.Item;
  isSoldOut?: boolean;
}

/** An item is one ware for each thing that buys it. */
function waresOf(
  item: offers.Item,
  dish: counter.Dish | undefined,
  { paper }: Text['till'],
  { money }: Format,
): Ware[] {
  const { id: item_id, name } = item;
  const price = dish?.price ?? item.price;
  const asks = item.groups.length > 0 ? { ...item, price } : undefined;
  const inUnits = (pay_with: 'points' | 'stamps', units: number | null) =>
    units === null
      ? []
      : [{ name, price: `${paper.methods[pay_with]}: ${units}`, line: { item_id, pay_with } }];
  return [
    ...(price === null ? [] : [{ name, price: money(price), line: { item_id } }]),
    ...inUnits('points', item.points_price),
    ...inUnits('stamps', item.stamps_price),
  ].map((ware) => ({ ...ware, asks, isSoldOut: dish?.sold_out }));
}

interface Props {
  /** Points, stamps and memberships are for members only. */
  forMember: boolean;
  onPick: (ware: Ware) => unknown;
}

function Shelf({ title, wares, forMember, onPick }: Props & { title: string; wares: Ware[] }) {
  const t = useText();
  const [asked, setAsked] = useState<Ware | null>(null);
  if (wares.length === 0) return null;
  return (
    <section className="group">
      <h2>{title}</h2>
      <div className="till-keys">
        {wares.map((ware) => (
          <Button
            key={JSON.stringify(ware.line)}
            disabled={
              Boolean(ware.isSoldOut) ||
              (!forMember && Boolean(ware.line.pay_with ?? ware.line.tier_id))
            }
            onPress={() => (ware.asks ? setAsked(ware) : onPick(ware))}
          >
            <strong>{ware.name}</strong>{' '}
            <span className="muted">{ware.isSoldOut ? t.counter.soldOut : ware.price}</span>
          </Button>
        ))}
      </div>
      {asked?.asks && (
        <Suspense>
          <ChoicesDialog
            ware={asked}
            item={asked.asks}
            onPick={onPick}
            onClose={() => setAsked(null)}
          />
        </Suspense>
      )}
    </section>
  );
}

export function Catalogue(props: Props) {
  const { till } = useText();
  const format = useFormat();
  const items = useRead('GET /api/v1/items', {});
  const menu = useLive('GET /api/v1/menu', {}).data?.dishes ?? [];
  const dishes = new Map(menu.map((dish) => [dish.item_id, dish]));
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
          .flatMap((item) => waresOf(item, dishes.get(item.id), till, format))}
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
