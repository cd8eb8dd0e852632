import type { cash, rake } from '@api';
import { usePages } from '../../../api/pages';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { undo } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { Money } from '../../../ui/figures';
import { Card } from '../../../ui/layout';
import { Listed } from '../../../ui/Loaded';
import { announce } from '../../../ui/toasts';
import { useMay } from '../../staff/caller';

function TakeRow({ take }: { take: rake.Take }) {
  const t = useText();
  const format = useFormat();
  const may = useMay();
  const words = t.floor.rake;
  // A time charge can be part of seating its player, which its undo would take back too.
  const isUndoable = take.kind === 'count' || (take.kind === 'hand' && take.count_id === null);
  return (
    <li className="item">
      <div>
        {take.pot === null ? words.kinds[take.kind] : `${words.pot} ${format.money(take.pot)}`}
        <p className="muted">
          {format.time(take.at)}
          {take.jackpot_drop !== 0 && ` · ${words.jackpot(format.money(take.jackpot_drop))}`}
        </p>
      </div>
      <Money amount={take.rake} />
      {may.write && isUndoable && (
        <Button
          look="quiet"
          icon="undo"
          label={t.common.undo}
          onPress={() => undo(take.action).then(() => announce(t.common.undone))}
        />
      )}
    </li>
  );
}

export function Takes({ table }: { table: cash.TableView }) {
  const t = useText();
  const request = { table_id: table.id, limit: 5 };
  const pages = usePages('GET /api/v1/cash/tables/{table_id}/rake', request, {
    cursor: 'until',
    live: request,
  });
  return (
    <Card title={t.floor.rake.recent}>
      <Listed pages={pages} items={(page) => page.takes} empty={t.floor.rake.none}>
        {(takes) => (
          <ol className="list">
            {takes.map((take) => (
              <TakeRow key={take.id} take={take} />
            ))}
          </ol>
        )}
      </Listed>
    </Card>
  );
}
