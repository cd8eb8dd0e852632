import type { tournament } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { useClock } from '../../tournaments/useClock';
import { useJump } from './useJump';

interface TimeProps {
  /** Both in seconds. */
  left: number;
  length: number;
  onSet: (seconds: number) => Promise<unknown>;
  onClose: () => void;
}

function TimeDialog({ left, length, onSet, onClose }: TimeProps) {
  const t = useText().direction.clock;
  const [minutes, setMinutes] = useState<number | null>(Math.floor(left / 60));
  const [seconds, setSeconds] = useState<number | null>(0);
  const wanted = (minutes ?? 0) * 60 + (seconds ?? 0);
  return (
    <FormDialog
      title={t.timeLeft}
      submit={t.setTime}
      onSubmit={wanted > 0 ? () => onSet(wanted) : null}
      onClose={onClose}
    >
      <div className="pair">
        <NumberField
          label={t.minutes}
          min={0}
          max={length / 60}
          value={minutes}
          onChange={setMinutes}
        />
        <NumberField
          label={t.seconds}
          min={0}
          max={minutes === length / 60 ? 0 : 59}
          value={seconds}
          onChange={setSeconds}
        />
      </div>
    </FormDialog>
  );
}

/** Moves the clock by a step or a minute, or to a time. A step cannot outgrow its length. */
export function Adjustments({ tournament }: { tournament: tournament.TournamentView }) {
  const t = useText().direction.clock;
  const jump = useJump(tournament.id);
  const left = useClock(tournament.clock);
  const { step } = tournament.clock;
  const { steps } = tournament.setup.blinds;
  const length = (steps[step]?.minutes ?? 0) * 60;

  return (
    <div className="clock-adjustments">
      <Button disabled={left <= 60} onPress={() => jump(step, left - 60)}>
        −1 min
      </Button>
      <DialogButton
        dialog={(close) => (
          <TimeDialog left={left} length={length} onSet={(to) => jump(step, to)} onClose={close} />
        )}
      >
        {t.setTime}
      </DialogButton>
      <Button disabled={left >= length} onPress={() => jump(step, Math.min(left + 60, length))}>
        +1 min
      </Button>
      <Button disabled={step === 0} onPress={() => jump(step - 1)}>
        {t.previousStep}
      </Button>
      <Button disabled={step === steps.length - 1} onPress={() => jump(step + 1)}>
        {t.nextStep}
      </Button>
    </div>
  );
}
