import type { tournament } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Fitted } from '../../direction/Fitted';
import { placesOf } from '../../direction/prizes/ladder';
import { chunks } from '../slides';
import { useTurns } from '../useTurns';

const rungsAtOnce = 9;
const secondsEach = 8;

/** The pool, and the prizes that are still to be won, a page at a time. */
export function Prizes({ tournament }: { tournament: tournament.Summary }) {
  const { prizes: t, deal } = useText().direction;
  const { brief } = useFormat();
  const { prize_pool, payouts, remaining, left_to_play_for } = tournament;
  const open =
    left_to_play_for === null ? payouts.filter(({ from_place }) => from_place <= remaining) : [];
  const shown = useTurns(chunks(open, rungsAtOnce), secondsEach) ?? [];
  return (
    <section className="tv-prizes" aria-label={t.ladder}>
      <dl>
        <dt>{t.pool}</dt>
        <dd>
          <Fitted>{brief(prize_pool)}</Fitted>
        </dd>
      </dl>
      <ol>
        {shown.map((rung) => (
          <li key={rung.from_place}>
            <span className="tv-quiet">{placesOf(rung)}</span> {brief(rung.amount)}
          </li>
        ))}
      </ol>
      {!!left_to_play_for && <p>{deal.winnerGets(brief(left_to_play_for))}</p>}
    </section>
  );
}
