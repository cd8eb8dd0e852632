import { useState } from 'react';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { EntrantPicker } from '../EntrantPicker';
import type { Entrant } from '../entrants';
import { SeatPicker } from '../SeatPicker';
import { useTournament } from '../useTournament';

interface Props {
  /** The table to show first. */
  table?: number;
  offers: (player: Entrant) => boolean;
  onPick: (player: Entrant) => void;
  onBack?: () => void;
}

/** Who busted, by table and seat or by name. */
export function FindVictim({ table, offers, onPick, onBack }: Props) {
  const t = useText();
  const { tables } = useTournament();
  const [isByName, setByName] = useState(false);
  const back = isByName ? () => setByName(false) : onBack;
  return (
    <>
      {isByName ? (
        <EntrantPicker among="remaining" offers={offers} onPick={onPick} />
      ) : (
        <SeatPicker
          tables={tables.filter(({ players }) => players > 0)}
          start={table}
          offers={({ player }) => player !== null && offers(player)}
          onPick={({ player }) => player && onPick(player)}
        />
      )}
      <div className="form-buttons">
        {back && (
          <Button icon="back" onPress={back}>
            {t.common.back}
          </Button>
        )}
        {!isByName && <Button onPress={() => setByName(true)}>{t.tournaments.bust.byName}</Button>}
      </div>
    </>
  );
}
