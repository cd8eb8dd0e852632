import type { tournament } from '@api';
import { useState } from 'react';
import { read } from '../../../api/read';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { MovesDialog } from '../tables/MovesDialog';
import { movesBetween } from '../tables/seating';
import { Adjustments } from './Adjustments';
import { setClock } from './setClock';

type Change = Exclude<tournament.ClockAction, 'jump'>;

/** The buttons of a tournament in play. */
export function Controls({ tournament }: { tournament: tournament.TournamentView }) {
  const t = useText().direction.clock;
  const [moves, setMoves] = useState<tournament.MoveView[]>([]);
  const { id, clock, advice, tables } = tournament;

  const remaining = async () =>
    (
      await read('GET /api/v1/tournaments/{tournament_id}', {
        tournament_id: id,
        among: 'remaining',
      })
    ).players;

  async function make(change: Change) {
    // Hand for hand, a table breaks when the hand ends, and the reply does not say who went where.
    const before = clock.hand_for_hand && advice.break_table !== null && (await remaining());
    const after = await setClock(id, { change }, t.done[change]);
    if (before && after.tables.length < tables.length)
      setMoves(movesBetween(before, await remaining()));
  }

  const press = (change: Change, look?: 'primary') => (
    <Button look={look} onPress={() => make(change)}>
      {t.changes[change]}
    </Button>
  );
  const toggle = clock.running ? 'pause' : 'resume';

  return (
    <>
      <div className="clock-lead">
        {press(clock.hand_for_hand ? 'next_hand' : toggle, 'primary')}
        {press(clock.hand_for_hand ? 'full_play' : 'hand_for_hand')}
        {clock.hand_for_hand && press(toggle)}
      </div>
      {clock.hand_for_hand && <p className="muted">{t.handForHandHint}</p>}
      <Adjustments tournament={tournament} />
      {moves.length > 0 && <MovesDialog moves={moves} onClose={() => setMoves([])} />}
    </>
  );
}
