import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { CheckField } from '../../../ui/fields';
import { NumberField } from '../../../ui/NumberField';
import { dotted, mostChips, useWords, type Entrant } from '../entrants';
import { useTournament } from '../useTournament';
import type { Hand } from './useBust';

function Victim({ player, onRemove }: { player: Entrant; onRemove: () => void }) {
  const t = useText();
  const { money } = useFormat();
  const write = useWords();
  const { name, seat, bounty } = player;
  return (
    <div className="victim">
      <span aria-hidden>{Array.from(name)[0]}</span>
      <div>
        <strong>{name}</strong>
        <p className="muted">
          {dotted(
            write.seat(seat),
            bounty > 0 && `${t.tournaments.tickets.bounty} ${money(bounty)}`,
          )}
        </p>
      </div>
      <Button look="quiet" icon="close" label={t.floor.unpick(name)} onPress={onRemove} />
    </div>
  );
}

interface Props {
  hand: Hand;
  onChange: (hand: Hand) => void;
  onAnother: () => void;
  onConfirm: () => void;
}

/** Shows who is about to bust, and asks for stacks where those decide the places. */
export function Verify({ hand, onChange, onAnother, onConfirm }: Props) {
  const words = useText().tournaments.bust;
  const { clock, setup, entries, remaining } = useTournament();
  const { victims, stacks, isSameAsLast } = hand;
  const mayShareHand = victims.length > 1 || isSameAsLast || clock.hand_for_hand;
  const asksStacks = mayShareHand && setup.play.ties !== 'always';
  const hasStacks = victims.some(({ player_id }) => typeof stacks[player_id] === 'number');

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onConfirm();
      }}
    >
      {victims.map((player) => (
        <div key={player.player_id} className="fields">
          <Victim
            player={player}
            onRemove={() => onChange({ ...hand, victims: victims.filter((one) => one !== player) })}
          />
          {asksStacks && (
            <NumberField
              label={words.stackOf(player.name)}
              value={stacks[player.player_id] ?? null}
              onChange={(stack) =>
                onChange({ ...hand, stacks: { ...stacks, [player.player_id]: stack } })
              }
              min={1}
              max={mostChips}
              required={hasStacks}
            />
          )}
        </div>
      ))}
      {asksStacks && <p className="muted">{words.stacksHint}</p>}
      {entries > remaining && !clock.hand_for_hand && (
        <CheckField
          label={words.sameHand}
          value={isSameAsLast}
          onChange={(isSameAsLast) => onChange({ ...hand, isSameAsLast })}
        />
      )}
      <div className="form-buttons">
        {victims.length + 1 < remaining && (
          <Button icon="plus" onPress={onAnother}>
            {words.another}
          </Button>
        )}
        <button className="button confirm-bust">{words.confirm}</button>
      </div>
    </form>
  );
}
