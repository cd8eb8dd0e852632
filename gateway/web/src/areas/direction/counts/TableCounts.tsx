import type { tournament } from '@api';
import { useState } from 'react';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { ChoiceField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Card } from '../../../ui/layout';
import { announce } from '../../../ui/toasts';
import { StackField, type Stacks } from '../StackField';

interface Props {
  tournamentId: string;
  players: tournament.EntrantView[];
}

/** Those with no seat are counted together, as if at a table 0. */
const tableOf = ({ seat }: tournament.EntrantView) => seat?.table_number ?? 0;

/** Takes stacks a table at a time. What was typed for another table is kept, and saved too. */
export function TableCounts({ tournamentId, players }: Props) {
  const { direction, floor } = useText();
  const t = direction.counts;
  const { number } = useFormat();
  const [chosen, setChosen] = useState<number>();
  const [typed, setTyped] = useState<Stacks>({});

  const tables = [...new Set(players.map(tableOf))].sort((a, b) => a - b);
  const table = tables.find((one) => one === chosen) ?? tables[0];
  const shown = players
    .filter((player) => tableOf(player) === table)
    .sort((a, b) => (a.seat?.seat ?? 0) - (b.seat?.seat ?? 0));
  const counts = players.flatMap(({ player_id }) => {
    const chips = typed[player_id];
    return chips ? [{ player_id, chips }] : [];
  });

  async function save() {
    const request = { tournament_id: tournamentId, counts };
    await send('POST /api/v1/tournaments/{tournament_id}/counts', request);
    // On a slow network, more has been typed by now.
    setTyped((held) =>
      Object.fromEntries(Object.entries(held).filter(([id, chips]) => chips !== typed[id])),
    );
    announce(t.saved(counts.length, number(counts.reduce((sum, { chips }) => sum + chips, 0))));
  }

  return (
    <Card title={t.title}>
      {tables.length > 1 && (
        <ChoiceField
          hideLabel
          label={floor.tables.word}
          options={tables.map((one) => [String(one), one ? floor.tables.name(one) : t.noSeat])}
          value={String(table)}
          onChange={(one) => setChosen(Number(one))}
        />
      )}
      <Form submit={t.save} onSubmit={counts.length > 0 ? save : null}>
        <div className="fields">
          {shown.map((player) => (
            <StackField key={player.player_id} player={player} stacks={typed} onChange={setTyped} />
          ))}
        </div>
      </Form>
    </Card>
  );
}
