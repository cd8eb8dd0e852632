import type { counter } from '@api';
import { useState } from 'react';
import { Button } from '../../../ui/Button';
import { countOf, entryOf, plain, type Entry } from '../menu/basket';
import { Price } from '../menu/Price';
import { Shelves } from '../menu/Shelves';
import { WishDialog } from '../menu/WishDialog';
import { useCounterWords } from '../words';

interface Props {
  dishes: counter.Dish[];
  entries: Entry[];
  /** Of one line. */
  most: number;
  onAdd: (entry: Entry) => void;
}

/** A key for each dish. One tap adds it, unless it has modifiers to ask about. */
export function Keys({ dishes, entries, most, onAdd }: Props) {
  const words = useCounterWords();
  const [asked, setAsked] = useState<counter.Dish | null>(null);

  function key(dish: counter.Dish) {
    const count = countOf(entries, dish.item_id);
    return (
      <Button
        key={dish.item_id}
        disabled={dish.sold_out}
        onPress={() => (dish.groups.length > 0 ? setAsked(dish) : onAdd(entryOf(dish, plain)))}
      >
        <strong>{dish.name}</strong> <Price dish={dish} />{' '}
        {dish.left !== null && !dish.sold_out && (
          <small className={dish.left > 0 ? 'muted' : 'loss'}>{words.taking.left(dish.left)}</small>
        )}{' '}
        {count > 0 && <span className="counter-count">× {count}</span>}
      </Button>
    );
  }

  return (
    <>
      <Shelves items={dishes} empty={words.taking.noMenu}>
        {(shelf) => <div className="till-keys">{shelf.map(key)}</div>}
      </Shelves>
      {asked && (
        <WishDialog
          dish={asked}
          quantities={{ min: 1, max: most }}
          submit={words.menu.add}
          onSubmit={(wish) => onAdd(entryOf(asked, wish))}
          onClose={() => setAsked(null)}
        />
      )}
    </>
  );
}
