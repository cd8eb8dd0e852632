import type { players } from '@api';
import { useState } from 'react';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { instantOf } from '../../format/time';
import { useText, type Text } from '../../text';
import { CheckField, ChoiceField, optionsOf, TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { useNow } from '../../ui/useNow';
import { useCaller } from '../staff/caller';

type Term = keyof Text['players']['exclusion']['terms'];

const months = { sixMonths: 6, oneYear: 12, fiveYears: 60 };

/** When it ends: null for never, and undefined while that is not yet known. */
function endOf(term: Term | undefined, day: string, now: number, zone: string) {
  if (term === undefined) return undefined;
  if (term === 'forGood') return null;
  if (term === 'date') return instantOf(`${day}T23:59`, zone)?.toISOString();
  const end = new Date(now);
  end.setUTCMonth(end.getUTCMonth() + months[term]);
  return end.toISOString();
}

/** Nobody can take a self-exclusion back, so it asks for a term and then for a confirmation. */
export function ExclusionDialog({
  player,
  onClose,
}: {
  player: players.PlayerView;
  onClose: () => void;
}) {
  const { exclusion } = useText().players;
  const format = useFormat();
  const [term, setTerm] = useState<Term>();
  const [day, setDay] = useState('');
  const [confirmed, setConfirmed] = useState(false);
  const until = endOf(term, day, useNow(60_000), useCaller().zone);

  async function exclude() {
    await send('POST /api/v1/players/{player_id}/self-exclusion', { player_id: player.id, until });
    announce(exclusion.recorded(player.name));
  }

  return (
    <FormDialog
      title={exclusion.title(player.name)}
      submit={
        until === null
          ? exclusion.excludeForGood
          : until
            ? exclusion.excludeUntil(format.moment(until))
            : exclusion.record
      }
      onSubmit={confirmed && until !== undefined ? exclude : null}
      onClose={onClose}
    >
      <Notice tone="warning">{exclusion.warning}</Notice>
      <ChoiceField
        label={exclusion.term}
        options={optionsOf(exclusion.terms)}
        value={term}
        onChange={setTerm}
      />
      {term === 'date' && (
        <TextField label={exclusion.lastDay} type="date" value={day} onChange={setDay} />
      )}
      <CheckField
        label={exclusion.confirm(player.name)}
        value={confirmed}
        onChange={setConfirmed}
      />
    </FormDialog>
  );
}
