import type { tournament } from '@api';
import { Link } from 'wouter';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Badge, Money } from '../../../ui/figures';
import { facts } from '../../offers/words';
import { clockFace, useClock } from '../../tournaments/useClock';

function Level({ clock }: { clock: tournament.ClockView }) {
  const words = useText().tournaments.frame;
  return facts(
    clock.is_break ? words.onBreak : words.level(clock.level),
    clockFace(useClock(clock)),
    !clock.running && words.paused,
  );
}

export function TournamentRow({ tournament }: { tournament: tournament.Summary }) {
  const t = useText();
  const words = t.formats.list;
  const { brief, moment } = useFormat();
  const { id, name, status, price, clock, registration, entries, remaining } = tournament;
  const when = tournament.started_at ?? tournament.starts_at;
  const cost = price.pool + price.fee + price.bounty;
  const isInPlay = status === 'running' || status === 'bagged';

  return (
    <li aria-label={name}>
      <Link href={`/tournaments/${id}`} className="item">
        <div>
          <strong>{name}</strong>{' '}
          {(status === 'bagged' || status === 'cancelled') && (
            <Badge tone="warning">{t.tournaments.frame.statuses[status]}</Badge>
          )}
          {status === 'running' && registration.open && <Badge tone="good">{words.late}</Badge>}
          {status === 'registering' && !registration.open && <Badge>{words.closed}</Badge>}
          <p className="muted">
            {facts(
              when && moment(when),
              cost > 0 ? brief(cost) : t.formats.pricing.freeroll,
              status !== 'cancelled' && words.entries(entries),
              isInPlay && words.left(remaining),
            )}
          </p>
          {status === 'running' && (
            <p className="muted">
              <Level clock={clock} />
            </p>
          )}
        </div>
        {status !== 'cancelled' && (
          <span className="item-figures">
            <Money amount={tournament.prize_pool} />
            <small className="muted">{words.pool}</small>
          </span>
        )}
      </Link>
    </li>
  );
}
