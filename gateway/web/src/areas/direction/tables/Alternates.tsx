import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/layout';
import { useMay } from '../../staff/caller';
import type { Moving } from './useMoving';

interface Props {
  tournament: tournament.TournamentView;
  moving: Moving;
}

const firstFew = 3;

/** The first of those who wait for a seat, in their order. */
export function Alternates({ tournament: { queue, waiting }, moving }: Props) {
  const { direction, common } = useText();
  const t = direction.tables;
  const may = useMay();
  const [shown, setShown] = useState(firstFew);
  return (
    <Card title={t.waiting} actions={<strong>{waiting}</strong>}>
      <ol className="list">
        {queue.slice(0, shown).map(({ player_id, name }) => (
          <li key={player_id} className="item" aria-label={name}>
            <strong>{name}</strong>
            {may.write && (
              <>
                <Button look="quiet" onPress={() => moving.pick(player_id)}>
                  {t.chooseSeat}
                </Button>
                <Button onPress={() => moving.move(player_id)}>{t.drawSeat}</Button>
              </>
            )}
          </li>
        ))}
      </ol>
      {queue.length > shown && <Button onPress={() => setShown(Infinity)}>{common.more}</Button>}
    </Card>
  );
}
