import type { counter } from '@api';
import { usePolled } from '../../../api/poll';
import { DialogButton } from '../../../ui/DialogButton';
import { Badge } from '../../../ui/figures';
import { Loaded } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { facts } from '../../offers/words';
import { SettingsPage } from '../../settings/SettingsPage';
import { useMay } from '../../staff/caller';
import { Shelves } from '../menu/Shelves';
import { useCounterWords } from '../words';
import { CountDialog, MoveDialog, MovementsDialog } from './stockDialogs';

function Item({ item }: { item: counter.StockView }) {
  const { stock: words, menu } = useCounterWords();
  const may = useMay();
  const { name, quantity, low_at, is_low, sold_out } = item;
  const moves = may.write && quantity !== null ? (['delivery', 'waste'] as const) : [];

  return (
    <li className="item" aria-label={name}>
      <div>
        <strong>{name}</strong> {is_low && <Badge tone="warning">{words.low}</Badge>}{' '}
        {sold_out && <Badge>{menu.faults.soldOut}</Badge>}
        <p className="muted">
          {quantity === null
            ? words.untracked
            : facts(words.inStock(quantity), words.lowAt(low_at))}
        </p>
      </div>
      <div className="row">
        {moves.map((reason) => (
          <DialogButton
            key={reason}
            dialog={(close) => <MoveDialog item={item} reason={reason} onClose={close} />}
          >
            {words.reasons[reason]}
          </DialogButton>
        ))}
        {may.manage && (
          <DialogButton dialog={(close) => <CountDialog item={item} onClose={close} />}>
            {words.reasons.count}
          </DialogButton>
        )}
        <DialogButton
          look="quiet"
          icon="queue"
          label={words.movements}
          dialog={(close) => <MovementsDialog item={item} onClose={close} />}
        />
      </div>
    </li>
  );
}

function Stock({ items }: counter.StockList) {
  const words = useCounterWords();
  const low = items.filter(({ is_low }) => is_low).map(({ name }) => name);
  return (
    <>
      {low.length > 0 && <Notice tone="warning">{words.stock.runningLow(low.join(', '))}</Notice>}
      <Shelves items={items} empty={words.taking.noMenu}>
        {(shelf) => (
          <ul className="card list counter-rows">
            {shelf.map((item) => (
              <Item key={item.item_id} item={item} />
            ))}
          </ul>
        )}
      </Shelves>
    </>
  );
}

export function StockScreen() {
  const words = useCounterWords().stock;
  return (
    <SettingsPage>
      <p className="muted">{words.about}</p>
      <Loaded reading={usePolled('GET /api/v1/stock', {}, 30_000)}>
        {({ items }) => <Stock items={items} />}
      </Loaded>
    </SettingsPage>
  );
}
