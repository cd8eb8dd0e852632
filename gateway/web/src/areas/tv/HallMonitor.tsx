import type { hall } from '@api';
import { useLive } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Loaded } from '../../ui/Loaded';
import { useNow } from '../../ui/useNow';
import { clockAt, faceOf, stateOf, type Clock } from '../hall/meter';
import './monitor.css';
import { Surround, unattended } from './Surround';
import { useTurns } from './useTurns';

const tablesPerPage = 60;
const secondsPerPage = 10;
const widestName = 7;

/** As monitor.css has them: a small hall gets larger tiles. */
const sizeFor = (tables: number) => (tables <= 15 ? 'large' : tables <= 28 ? 'medium' : 'small');

function Tile({ table, clock }: { table: hall.PublicTable; clock: Clock | null }) {
  const t = useText().hall;
  const format = useFormat();
  const state = stateOf(table.status, clock);
  return (
    <li className="hall-tile" data-state={state}>
      <strong data-long={table.name.length > widestName}>{table.name}</strong>
      <span className="tv-name hall-state">{t.states[state]}</span>
      <span className="tv-name">
        {clock ? faceOf(clock) : table.rate_now !== null && t.perHour(format.brief(table.rate_now))}
      </span>
    </li>
  );
}

function Pages({
  monitor: { venue, as_at, tables },
  stale,
}: {
  monitor: hall.Monitor;
  stale: boolean;
}) {
  const t = useText().hall;
  const now = useNow();
  const pages = Array.from({ length: Math.ceil(tables.length / tablesPerPage) }, (_, page) => page);
  const page = useTurns(pages, secondsPerPage) ?? 0;
  const free = tables.filter(({ status }) => status === 'available').length;
  const clockOf = ({ played_seconds, seconds_left, paused }: hall.PublicTable) =>
    played_seconds === null ? null : clockAt({ as_at, played_seconds, seconds_left }, paused, now);

  return (
    <Surround
      title={t.setup.tables}
      page={page + 1}
      pages={pages.length}
      venue={venue}
      stale={stale}
      footer={tables.length > 0 && <p className="tv-calls">{t.freeOf(free, tables.length)}</p>}
    >
      {tables.length === 0 ? (
        <p className="tv-message">{t.setup.noTables}</p>
      ) : (
        <ul className="tv-hall" data-size={sizeFor(tables.length)}>
          {tables.slice(page * tablesPerPage, (page + 1) * tablesPerPage).map((table) => (
            <Tile key={table.id} table={table} clock={clockOf(table)} />
          ))}
        </ul>
      )}
    </Surround>
  );
}

/** The timed tables, with no names and no charges. */
export function HallMonitor() {
  const reading = useLive('GET /api/v1/hall/monitor', {}, unattended);
  return (
    <Loaded reading={reading}>
      {(monitor) => <Pages monitor={monitor} stale={reading.error !== null} />}
    </Loaded>
  );
}
