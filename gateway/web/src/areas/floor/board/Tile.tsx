import type { cash } from '@api';
import { Link } from 'wouter';
import { useText } from '../../../text';
import { Icon } from '../../../ui/Icon';
import { LentFace } from '../Lent';
import { useRoom } from '../Room';
import { chainOf, pathOf } from '../tables';

function Running({ table }: { table: cash.TableView }) {
  const t = useText();
  const chain = chainOf(table, useRoom().tables).map(({ table_number }) => table_number);
  return (
    <>
      <span className="tile-game">{table.game}</span>
      <span className="pips" aria-hidden>
        {table.seats.map(({ seat_number, status }) => (
          <i key={seat_number} data-status={status} />
        ))}
      </span>
      <small>
        {table.status === 'breaking' && <b>{t.floor.tables.statuses.breaking} </b>}
        {chain.length > 0 && (
          <b title={t.floor.holds.kinds.must_move}>
            <span className="unseen">{t.floor.holds.kinds.must_move}</span>→{' '}
            {chain.join(' → ')}{' '}
          </b>
        )}
        {table.dealer_name}
      </small>
    </>
  );
}

function Face({ table }: { table: cash.TableView }) {
  const { statuses } = useText().floor.tables;
  if (table.tournament_id) return <LentFace tournamentId={table.tournament_id} />;
  return table.status === 'closed' ? <small>{statuses.closed}</small> : <Running table={table} />;
}

/** One table at a glance. */
export function Tile({ table }: { table: cash.TableView }) {
  const t = useText();
  const isClosed = table.status === 'closed';
  return (
    <Link
      href={pathOf(table.id)}
      className="tile"
      data-status={table.tournament_id ? 'lent' : table.status}
    >
      <strong>
        <span className="unseen">{t.floor.tables.word} </span>
        {table.table_number}
      </strong>
      <span className="tile-count">
        {table.seats.some((seat) => seat.away_too_long) && (
          <span className="loss" role="img" aria-label={t.floor.seats.awayTooLong}>
            <Icon name="warning" />
          </span>
        )}
        {!isClosed && `${table.occupied}/${table.seats.length}`}
        {table.tournament_id && <Icon name="trophy" />}
      </span>
      <Face table={table} />
    </Link>
  );
}
