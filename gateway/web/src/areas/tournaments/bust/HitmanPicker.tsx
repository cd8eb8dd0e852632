import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { CheckField } from '../../../ui/fields';
import { Failure } from '../../../ui/Notice';
import { EntrantPicker } from '../EntrantPicker';
import { useWords, type Entrant } from '../entrants';
import { LiveOval } from '../LiveOval';
import { useTournament } from '../useTournament';

interface Props {
  /** The victim's, whose players are offered first. */
  table?: number;
  /** Where the others are looked for. */
  among?: tournament.Among;
  offers: (player: Entrant) => boolean;
  /** In the order that they were named, which decides an odd cent. A refusal is shown here. */
  onPick: (hitmen: Entrant[]) => Promise<unknown>;
  onBack?: () => void;
}

/** Who knocked a player out: one tap, or one for each of those who split the pot. */
export function HitmanPicker({ table, among, offers, onPick, onBack }: Props) {
  const t = useText();
  const words = t.tournaments.bust;
  const write = useWords();
  const isProgressive = useTournament().setup.pricing.bounty_mode === 'progressive';
  const [isOther, setOther] = useState(false);
  const [joint, setJoint] = useState<Entrant[] | null>(null);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<unknown>(null);
  const isAtTable = table !== undefined && !isOther;
  const back = isOther ? () => setOther(false) : onBack;

  function pick(hitmen: Entrant[]) {
    if (busy) return;
    setBusy(true);
    setError(null);
    void onPick(hitmen)
      .catch(setError)
      .finally(() => setBusy(false));
  }

  function tap(player: Entrant) {
    const others = joint?.filter(({ player_id }) => player_id !== player.player_id);
    if (!others) pick([player]);
    else setJoint(others.length === joint?.length ? [...others, player] : others);
  }

  return (
    <div className="stack" aria-busy={busy}>
      {isAtTable ? (
        <LiveOval
          number={table}
          offers={({ player }) => player !== null && offers(player)}
          highlighted={joint?.flatMap(({ seat }) =>
            seat?.table_number === table ? seat.seat : [],
          )}
          onSeat={({ player }) => player && tap(player)}
        />
      ) : (
        <EntrantPicker
          among={among}
          offers={offers}
          chosen={joint?.map(({ player_id }) => player_id)}
          onPick={tap}
        />
      )}
      {error !== null && <Failure error={error} />}
      <div className="form-buttons hitman-buttons">
        {back && <Button icon="back" label={t.common.back} onPress={back} />}
        <CheckField
          label={words.joint}
          value={joint !== null}
          onChange={(on) => setJoint(on ? [] : null)}
        />
        {isAtTable && <Button onPress={() => setOther(true)}>{words.other}</Button>}
        {joint && joint.length > 0 ? (
          <Button look="primary" onPress={() => pick(joint)}>
            {words.credit(write.names(joint))}
          </Button>
        ) : (
          !isProgressive && <Button onPress={() => pick([])}>{words.skip}</Button>
        )}
      </div>
    </div>
  );
}
