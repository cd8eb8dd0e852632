import { useState } from 'react';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { CheckField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { AmountFields, GameTypeField, type Amount } from '../GameFields';

const blank: Record<Amount, number | null> = {
  small_blind: null,
  big_blind: null,
  min_buyin: null,
  max_buyin: null,
};

export function OpenListDialog({ onClose }: { onClose: () => void }) {
  const words = useText().floor.lists;
  const [gameType, setGameType] = useState('');
  const [anyStakes, setAnyStakes] = useState(false);
  const [amounts, setAmounts] = useState(blank);
  const hasStakes = anyStakes || (amounts.small_blind !== null && amounts.big_blind !== null);

  const open = () =>
    act(
      'POST /api/v1/cash/waitlists',
      { game_type_id: gameType, ...(anyStakes ? { stakes: 'any' } : amounts) },
      ({ game }) => words.opened(game),
    );

  return (
    <FormDialog
      title={words.open}
      submit={words.open}
      onSubmit={gameType && hasStakes ? open : null}
      onClose={onClose}
    >
      <GameTypeField value={gameType} onChange={setGameType} />
      <CheckField label={words.anyStakes} value={anyStakes} onChange={setAnyStakes} />
      {!anyStakes && (
        <>
          <AmountFields
            names={['small_blind', 'big_blind', 'min_buyin', 'max_buyin']}
            initial={amounts}
            onChange={(changed) => setAmounts({ ...amounts, ...changed })}
          />
          <p className="muted">{words.opensItself}</p>
        </>
      )}
    </FormDialog>
  );
}
