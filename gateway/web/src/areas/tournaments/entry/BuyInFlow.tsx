import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { FlowDialog } from '../FlowDialog';
import { EntryForm } from './EntryForm';
import { FindPlayer } from './FindPlayer';
import { RegistrationNotice } from './RegistrationNotice';

interface Props {
  /** Asked for, unless told. */
  player?: tournament.Named;
  onClose: () => void;
}

/** Enters a player, or re-enters one. */
export function BuyInFlow({ player: given, onClose }: Props) {
  const { buyIn } = useText().tournaments.entry;
  const [player, setPlayer] = useState(given);
  return (
    <FlowDialog
      title={player ? `${buyIn} · ${player.name}` : buyIn}
      forTapping={false}
      onClose={onClose}
    >
      <RegistrationNotice />
      {player ? (
        <EntryForm player={player} onBack={() => setPlayer(undefined)} onDone={onClose} />
      ) : (
        <FindPlayer onPick={setPlayer} />
      )}
    </FlowDialog>
  );
}
