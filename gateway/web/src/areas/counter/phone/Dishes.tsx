import type { counter } from '@api';
import { useState } from 'react';
import { facts } from '../../offers/words';
import { countOf, entryOf, type Entry } from '../menu/basket';
import { listPortions } from '../menu/describe';
import { Price } from '../menu/Price';
import { Shelves } from '../menu/Shelves';
import { WishDialog } from '../menu/WishDialog';
import { useCounterWords } from '../words';
import { limits } from './visit';

interface Props {
  dishes: counter.Dish[];
  entries: Entry[];
  onAdd: (entry: Entry) => void;
}

const about = (dish: counter.Dish) => facts(listPortions(dish.portions), dish.description);

export function Dishes({ dishes, entries, onAdd }: Props) {
  const words = useCounterWords();
  const [asked, setAsked] = useState<counter.Dish | null>(null);

  function row(dish: counter.Dish) {
    const count = countOf(entries, dish.item_id);
    return (
      <li key={dish.item_id}>
        <button
          type="button"
          className="item counter-dish"
          disabled={dish.sold_out}
          onClick={() => setAsked(dish)}
        >
          <span>
            <strong>{dish.name}</strong>{' '}
            {count > 0 && <span className="counter-count">× {count}</span>}{' '}
            <span className="muted">{about(dish)}</span>
          </span>{' '}
          <Price dish={dish} />
        </button>
      </li>
    );
  }

  return (
    <>
      <Shelves items={dishes} empty={words.phone.noMenu}>
        {(shelf) => <ul className="card list">{shelf.map(row)}</ul>}
      </Shelves>
      {asked && (
        <WishDialog
          dish={asked}
          quantities={{ min: 1, max: limits.ofALine }}
          submit={words.menu.add}
          onSubmit={(wish) => onAdd(entryOf(asked, wish))}
          onClose={() => setAsked(null)}
        >
          {about(asked) && <p className="muted">{about(asked)}</p>}
        </WishDialog>
      )}
    </>
  );
}
