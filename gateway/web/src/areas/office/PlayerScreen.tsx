import type { office } from '@api';
import { usePages } from '../../api/pages';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Card, Page } from '../../ui/layout';
import { Listed, Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { Table } from '../../ui/Table';
import { useWords } from '../chain/words';
import { facts } from '../offers/words';
import { useMay } from '../staff/caller';
import { PlayerButtons } from './PlayerButtons';

function ByVenue({ venues }: { venues: office.VenueFigures[] }) {
  const { players: words, venue, revenue } = useWords();
  const { inCurrency, number, moment } = useFormat();
  if (venues.length === 0) return null;
  return (
    <Card title={revenue.heading}>
      <Table
        rows={venues}
        keyOf={(row) => row.venue}
        columns={[
          { title: venue, names: true, cell: (row) => row.venue },
          { title: words.sessions, minor: true, cell: (row) => number(row.sessions) },
          { title: words.boughtIn, cell: (row) => inCurrency(row.currency).money(row.bought_in) },
          { title: words.won, cell: (row) => inCurrency(row.currency).money(row.won) },
          { title: words.invoiced, cell: (row) => inCurrency(row.currency).money(row.invoiced) },
          { title: words.lastSeen, minor: true, cell: (row) => moment(row.last_seen_at) },
        ]}
      />
    </Card>
  );
}

function Visit({ visit }: { visit: office.Visit }) {
  const words = useWords().players;
  const { inCurrency, moment } = useFormat();
  const { money } = inCurrency(visit.currency);
  return (
    <li className="item">
      <div>
        <strong>{facts(words.activities[visit.activity], visit.what)}</strong>
        <p className="muted">{facts(visit.venue, moment(visit.at))}</p>
      </div>
      <div className="item-figures">
        <span className="amount">{money(visit.spent)}</span>
        {visit.won !== null && (
          <small className="muted">
            {words.won} {money(visit.won)}
          </small>
        )}
      </div>
    </li>
  );
}

export function PlayerScreen({ params }: { params: { id: string } }) {
  const { privacy } = useText().players;
  const words = useWords().players;
  const may = useMay();
  const pages = usePages(
    'GET /api/v1/office/players/{player_id}',
    { player_id: params.id },
    { cursor: 'before' },
  );
  return (
    <Loaded reading={{ data: pages.data?.[0], error: pages.error }}>
      {({ player, venues }) => (
        <Page
          title={player.erased ? privacy.erasedName : player.name}
          subtitle={facts(player.phone, player.email, player.home && words.home(player.home))}
          back="/players"
          actions={may.manage && !player.erased && <PlayerButtons player={player} />}
        >
          {player.erased && <Notice tone="info">{privacy.erased}</Notice>}
          <ByVenue venues={venues} />
          <Card title={words.history}>
            <Listed pages={pages} items={(page) => page.visits} empty={words.noVisits}>
              {(visits) => (
                <ol className="list">
                  {visits.map((visit) => (
                    <Visit key={`${visit.activity} ${visit.id}`} visit={visit} />
                  ))}
                </ol>
              )}
            </Listed>
          </Card>
        </Page>
      )}
    </Loaded>
  );
}
