import type { tournament } from '@api';
import { usePages } from '../../api/pages';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Badge, Signed } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Listed } from '../../ui/Loaded';

function Row({ tournament, player }: tournament.Result) {
  const { tournaments, lobby } = useText();
  const { moment, money } = useFormat();
  const { place, tied, net, spent } = player;
  const when = tournament.started_at ?? tournament.starts_at;
  const facts = [when && moment(when), place !== null && tournaments.place(place, tied)];
  return (
    <li className="item">
      <div>
        <strong>{tournament.name}</strong>
        <p className="muted">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div className="item-figures">
        {place === null ? (
          <Badge>{tournaments.frame.statuses[tournament.status]}</Badge>
        ) : (
          <Signed amount={net} />
        )}
        {spent > 0 && <span className="muted">{lobby.history.inFor(money(spent))}</span>}
      </div>
    </li>
  );
}

/** Nothing, for someone who has never entered one. */
export function PastTournaments() {
  const t = useText();
  const pages = usePages('GET /api/v1/me/tournaments', {}, { cursor: 'before' });
  if (!pages.error && !pages.more && !pages.data?.some(({ results }) => results.length))
    return null;
  return (
    <Card title={t.direction.me.tournaments}>
      <Listed pages={pages} items={({ results }) => results} empty={t.lobby.history.none}>
        {(results) => (
          <ul className="list">
            {results.map((result) => (
              <Row key={result.tournament.id} {...result} />
            ))}
          </ul>
        )}
      </Listed>
    </Card>
  );
}
