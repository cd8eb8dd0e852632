import type { lobby } from '@api';
import { useText } from '../../text';
import { useBuyInRange } from './buyInRange';

const hasFreeSeat = ({ status, seats }: lobby.PublicTable) =>
  status === 'open' && seats.some((seat) => seat.status === 'empty');

function GameRow({ game, tables }: { game: lobby.PublicGame; tables: lobby.PublicTable[] }) {
  const t = useText().lobby;
  const buyInRange = useBuyInRange();
  const own = tables.filter(({ waitlist_id }) => waitlist_id === game.waitlist_id);
  const withRoom = own.filter(hasFreeSeat).map(({ table_number }) => table_number);
  return (
    <tr>
      <th scope="row">
        {game.game} <small>{game.name}</small>
      </th>
      {game.tables === 0 ? (
        <td colSpan={3} className="tv-quiet">
          {t.interestList}
        </td>
      ) : (
        <>
          <td className="tv-quiet">{buyInRange(own)}</td>
          <td>{game.tables}</td>
          <td className={game.free_seats > 0 ? 'gain' : 'tv-quiet'}>
            {game.free_seats || t.full}{' '}
            {withRoom.length > 0 && <small>{t.tv.atTables(withRoom)}</small>}
          </td>
        </>
      )}
      <td>{game.waiting.length || '–'}</td>
    </tr>
  );
}

interface Props {
  games: lobby.PublicGame[];
  tables: lobby.PublicTable[];
}

export function GamesSlide({ games, tables }: Props) {
  const t = useText().lobby.tv;
  return (
    <table className="tv-games">
      <thead>
        <tr>
          {[t.game, t.buyIn, t.tables, t.seatsFree, t.waiting].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {games.map((game) => (
          <GameRow key={game.waitlist_id} game={game} tables={tables} />
        ))}
      </tbody>
    </table>
  );
}
