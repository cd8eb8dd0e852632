import type { counter } from '@api';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { Button } from '../../ui/Button';
import { Badge } from '../../ui/figures';
import { Loaded } from '../../ui/Loaded';
import { announce } from '../../ui/toasts';
import { CounterPage } from './CounterPage';
import { Shelves } from './menu/Shelves';
import { useCounterWords } from './words';

function Item({ item: { item_id, name, sold_out } }: { item: counter.StockView }) {
  const { soldOut: words, menu } = useCounterWords();
  const mark = (isOut: boolean) =>
    send('POST /api/v1/stock/{item_id}/sold-out', { item_id, sold_out: isOut });

  async function toggle() {
    await mark(!sold_out);
    announce((sold_out ? words.isBack : words.isOut)(name), () => mark(sold_out));
  }

  return (
    <li className="item" aria-label={name}>
      <div>
        <strong>{name}</strong> {sold_out && <Badge tone="warning">{menu.faults.soldOut}</Badge>}
      </div>
      <Button onPress={toggle}>{sold_out ? words.back : words.mark}</Button>
    </li>
  );
}

export function SoldOutScreen() {
  const words = useCounterWords();
  return (
    <CounterPage>
      <p className="muted">{words.soldOut.about}</p>
      <Loaded reading={useRead('GET /api/v1/stock', {})}>
        {({ items }) => (
          <Shelves items={items} empty={words.taking.noMenu}>
            {(shelf) => (
              <ul className="card list">
                {shelf.map((item) => (
                  <Item key={item.item_id} item={item} />
                ))}
              </ul>
            )}
          </Shelves>
        )}
      </Loaded>
    </CounterPage>
  );
}
