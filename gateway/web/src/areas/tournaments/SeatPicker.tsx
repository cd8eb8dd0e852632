import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Empty } from '../../ui/Notice';
import { LiveOval } from './LiveOval';
import { Pick } from './Pick';

interface Props {
  tables: tournament.TableSize[];
  /** The table to show first. Without it one is asked for, unless there is only one. */
  start?: number;
  offers: (seat: tournament.SeatView) => boolean;
  onPick: (seat: tournament.SeatView, table: number) => void;
}

/** A table, and then one of its seats. */
export function SeatPicker({ tables, start, offers, onPick }: Props) {
  const t = useText();
  const [wanted, setWanted] = useState(start);
  const shown = tables.find(({ table_number }) => tables.length === 1 || table_number === wanted);

  if (tables.length === 0) return <Empty>{t.tournaments.seats.noTables}</Empty>;
  if (shown) {
    const number = shown.table_number;
    return (
      <LiveOval
        number={number}
        offers={offers}
        onSeat={(seat) => onPick(seat, number)}
        middle={
          tables.length > 1 && (
            <Button look="quiet" onPress={() => setWanted(undefined)}>
              {t.tournaments.seats.otherTable}
            </Button>
          )
        }
      />
    );
  }
  return (
    <ul className="picks table-picks">
      {[...tables]
        .sort((a, b) => a.table_number - b.table_number)
        .map(({ table_number, players }) => (
          <Pick
            key={table_number}
            name={t.floor.tables.name(table_number)}
            detail={t.tournaments.frame.field(players)}
            onClick={() => setWanted(table_number)}
          />
        ))}
    </ul>
  );
}
