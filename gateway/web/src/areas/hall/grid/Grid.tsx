import type { hall } from '@api';
import { useRef } from 'react';
import { useLive } from '../../../api/read';
import { useText } from '../../../text';
import { Empty } from '../../../ui/Notice';
import { useNow } from '../../../ui/useNow';
import { nextRoute, soonAt } from '../../bookings/next';
import { isFree } from '../meter';
import { useGridKeys } from './keys';
import { Tile } from './Tile';

interface Props {
  tables: hall.TableView[];
  onlyFree: boolean;
  onPick: (table: hall.TableView) => void;
}

/** One clock drives every tile, so that their seconds turn together. */
export function Grid({ tables, onlyFree, onPick }: Props) {
  const t = useText().hall;
  const now = useNow();
  const next = useLive(nextRoute, {}).data;
  const grid = useRef<HTMLUListElement>(null);
  useGridKeys(grid);

  if (tables.length === 0) return <Empty>{t.noneMatch}</Empty>;
  return (
    <ul ref={grid} className="hall-grid">
      {tables.map((table) => (
        <Tile
          key={table.id}
          table={table}
          booking={soonAt(next, table.id, now)}
          now={now}
          disabled={onlyFree && !isFree(table)}
          onPress={() => onPick(table)}
        />
      ))}
    </ul>
  );
}
