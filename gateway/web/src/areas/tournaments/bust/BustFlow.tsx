import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { useWords, type Entrant } from '../entrants';
import { FlowDialog } from '../FlowDialog';
import { FindVictim } from './FindVictim';
import { HitmanPicker } from './HitmanPicker';
import { useBust, type Hand } from './useBust';
import { Verify } from './Verify';

interface Props {
  /** Asked for, unless told. */
  player?: Entrant;
  onClose: () => void;
}

/** Table, seat, confirm, hitman. Naming the last victim's hitman records the hand. */
export function BustFlow({ player, onClose }: Props) {
  const words = useText().tournaments.bust;
  const write = useWords();
  const bust = useBust();
  const [hand, setHand] = useState<Hand>({
    victims: player ? [player] : [],
    stacks: {},
    isSameAsLast: false,
  });
  const [step, setStep] = useState<'find' | 'verify' | 'hitmen'>('verify');
  /** For each victim so far, in their order. */
  const [hitmen, setHitmen] = useState<tournament.Named[][]>([]);
  const { victims } = hand;
  const survives = ({ player_id, seat }: Entrant) =>
    seat !== null && victims.every((victim) => victim.player_id !== player_id);
  const asked = step === 'hitmen' ? victims[hitmen.length] : undefined;

  function add(victim: Entrant) {
    setHand({ ...hand, victims: [...victims, victim] });
    setStep('verify');
  }

  function verify() {
    setHitmen([]);
    setStep('verify');
  }

  async function credit(named: tournament.Named[]) {
    const all = [...hitmen, named];
    if (all.length < victims.length) setHitmen(all);
    else await bust(hand, all).then(onClose);
  }

  if (step === 'find' || victims.length === 0) {
    return (
      <FlowDialog title={words.who} onClose={onClose}>
        <FindVictim
          table={victims.at(-1)?.seat?.table_number}
          offers={survives}
          onPick={add}
          onBack={victims.length > 0 ? verify : undefined}
        />
      </FlowDialog>
    );
  }
  if (asked) {
    return (
      <FlowDialog title={words.hitmanOf(asked.name)} onClose={onClose}>
        <HitmanPicker
          key={asked.player_id}
          table={asked.seat?.table_number}
          among="remaining"
          offers={survives}
          onPick={credit}
          onBack={verify}
        />
      </FlowDialog>
    );
  }
  return (
    <FlowDialog title={words.verify(write.names(victims))} onClose={onClose}>
      <Verify
        hand={hand}
        onChange={setHand}
        onAnother={() => setStep('find')}
        onConfirm={() => setStep('hitmen')}
      />
    </FlowDialog>
  );
}
