import { useState } from 'react';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { dotted, mostChips, type Entrant } from '../entrants';
import { useTournament } from '../useTournament';

export function CountDialog({ player, onClose }: { player: Entrant; onClose: () => void }) {
  const t = useText();
  const words = t.tournaments.detail;
  const { number } = useFormat();
  const { id } = useTournament();
  const [chips, setChips] = useState<number | null>(null);
  const { player_id, name, chips: before } = player;

  const count = (chips: number) =>
    send('POST /api/v1/tournaments/{tournament_id}/counts', {
      tournament_id: id,
      counts: [{ player_id, chips }],
    });

  async function record(chips: number) {
    await count(chips);
    announce(words.counted(name, number(chips)), before > 0 ? () => count(before) : undefined);
  }

  return (
    <FormDialog
      title={dotted(words.count, name)}
      submit={t.common.save}
      onSubmit={chips ? () => record(chips) : null}
      onClose={onClose}
    >
      <NumberField
        label={t.fields.chips}
        value={chips}
        onChange={setChips}
        min={1}
        max={mostChips}
      />
    </FormDialog>
  );
}
