import type { tournament } from '@api';
import { useState } from 'react';
import { useRead } from '../../../api/read';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { ChoiceField } from '../../../ui/fields';
import { Card } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import type { Draws } from './useDraws';
import type { Moving } from './useMoving';

function Suggestion({ request, moving }: { request: tournament.AdviseBalance; moving: Moving }) {
  const t = useText().direction.tables;
  return (
    <Loaded reading={useRead('GET /api/v1/tournaments/{tournament_id}/balance', request)}>
      {({ move }) =>
        move && (
          <div className="spread wraps">
            <p>{t.dueBigBlind(move.name, move.from?.seat ?? 0)}</p>
            <Button look="primary" onPress={() => moving.move(move.player_id, move.to)}>
              {t.moveTo(move.to.table_number, move.to.seat)}
            </Button>
          </div>
        )
      }
    </Loaded>
  );
}

interface UnevenProps {
  tournament: tournament.TournamentView;
  from: tournament.TableSize;
  to: tournament.TableSize;
  moving: Moving;
}

/** Asks where the buttons are, which the books cannot know, and then suggests the move. */
function Buttons({ tournament: { id, setup }, from, to, moving }: UnevenProps) {
  const t = useText().direction.tables;
  const [button, setButton] = useState<number>();
  const [to_button, setToButton] = useState<number>();
  const seats = Array.from({ length: setup.play.table_size }, (_, index) => String(index + 1));

  const choice = (table: number, value: number | undefined, set: (seat: number) => void) => (
    <ChoiceField
      label={t.buttonAt(table)}
      options={seats.map((seat) => [seat, seat])}
      value={value?.toString()}
      onChange={(seat) => set(Number(seat))}
    />
  );

  return (
    <>
      <div className="dealer-buttons">
        {choice(from.table_number, button, setButton)}
        {button !== undefined && choice(to.table_number, to_button, setToButton)}
      </div>
      {button !== undefined && (
        <Suggestion request={{ tournament_id: id, button, to_button }} moving={moving} />
      )}
    </>
  );
}

interface Props {
  tournament: tournament.TournamentView;
  moving: Moving;
  draws: Draws;
}

/** What would even the tables out, when something would. */
export function Balance({ tournament, moving, draws }: Props) {
  const t = useText().direction.tables;
  const may = useMay();
  const { advice, tables } = tournament;
  const { break_table } = advice;

  if (break_table !== null) {
    return (
      <Card title={t.balance}>
        <Notice tone="warning">
          {tables.length === 2 ? t.finalTable(break_table) : t.canBreak(break_table)}
        </Notice>
        {may.write && (
          <Button look="primary" onPress={() => draws.breakTable(break_table)}>
            {t.break(break_table)}
          </Button>
        )}
      </Card>
    );
  }

  const from = tables.find(({ table_number }) => table_number === advice.from_table);
  const to = tables.find(({ table_number }) => table_number === advice.to_table);
  if (!from || !to) return null;
  return (
    <Card title={t.balance}>
      <Notice tone="warning">
        {t.uneven(from.table_number, from.players, to.table_number, to.players)}
      </Notice>
      {/* Once either table has changed, so has the hand, and the buttons are asked for again. */}
      {may.write && (
        <Buttons key={JSON.stringify([from, to])} {...{ tournament, from, to, moving }} />
      )}
    </Card>
  );
}
