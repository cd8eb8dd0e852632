import type { lobby } from '@api';
import { useText } from '../../text';
import { Icon } from '../../ui/Icon';
import type { ListColumn } from './slides';

export function CalledTo({ table }: { table: number }) {
  return (
    <span className="tv-called-to">
      <Icon name="arrow" />
      {useText().lobby.table(table)}
    </span>
  );
}

function Entry({ entry: { position, name, called_to } }: { entry: lobby.PublicEntry }) {
  return (
    <li className={called_to === null ? undefined : 'tv-called'}>
      <span className="tv-position">{position}</span>
      <span className="tv-name">{name}</span>
      {called_to !== null && <CalledTo table={called_to} />}
    </li>
  );
}

function Column({ game, entries }: ListColumn) {
  const t = useText().lobby;
  const runsOn = entries[0] !== game.waiting[0];
  const seating =
    game.tables > 0 ? `${t.tables(game.tables)} · ${t.seatsFree(game.free_seats)}` : t.interestList;
  return (
    <section aria-label={game.game}>
      <h2>{game.game}</h2>
      <p>{runsOn ? t.tv.continued : seating}</p>
      {entries.length === 0 && <p>{t.tv.nobodyWaiting}</p>}
      <ol>
        {entries.map((entry) => (
          <Entry key={entry.position} entry={entry} />
        ))}
      </ol>
    </section>
  );
}

export function ListsSlide({ columns }: { columns: ListColumn[] }) {
  return (
    <div className="tv-lists">
      {columns.map((column, index) => (
        <Column key={index} {...column} />
      ))}
    </div>
  );
}
