import type { offers } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { extrasOf, type Wish } from '../../counter/menu/basket';
import { WishDialog } from '../../counter/menu/WishDialog';
import type { Ware } from './Catalogue';

interface Props {
  ware: Ware;
  item: offers.Item;
  onPick: (ware: Ware) => unknown;
  onClose: () => void;
}

const freeOnly = (group: offers.ModifierGroup) => ({
  ...group,
  modifiers: group.modifiers.filter(({ price }) => price === 0),
});

/** Asks for an item's modifiers. Points and stamps buy only those that cost nothing. */
export function ChoicesDialog({ ware, item, onPick, onClose }: Props) {
  const t = useText();
  const { money } = useFormat();
  const price = ware.line.pay_with ? undefined : (item.price ?? undefined);
  const groups = price === undefined ? item.groups.map(freeOnly) : item.groups;

  function pick({ choices }: Wish) {
    const chosen = choices.map(({ modifier }) => modifier).join(', ');
    return onPick({
      name: chosen ? `${ware.name} (${chosen})` : ware.name,
      price: price === undefined ? ware.price : money(price + extrasOf(groups, choices)),
      line: { ...ware.line, choices },
    });
  }

  return (
    <WishDialog
      dish={{ name: ware.name, groups, price }}
      submit={t.till.sale.add}
      onSubmit={pick}
      onClose={onClose}
    />
  );
}
