import type { formats } from '@api';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { useText } from '../../../../text';
import { DialogButton } from '../../../../ui/DialogButton';
import { Notice } from '../../../../ui/Notice';
import { NumberField } from '../../../../ui/NumberField';
import { bindTo } from '../../fields/bindTo';
import type { EditorProps } from '../editor';
import { StepList } from './StepList';
import { breaksAreInside } from './steps';
import { WizardDialog } from './WizardDialog';

export function BlindsEditor({ tournament, ...blinds }: EditorProps<formats.Blinds>) {
  const words = useText().formats.blinds;
  const { steps } = blinds.value;
  const [proposals, setProposals] = useState(0);
  const [length, setLength] = useState<number | null>(null);
  const inPlay = tournament?.started_at && !tournament.ended_at ? tournament.clock.step : undefined;

  function take(proposed: formats.Blinds) {
    blinds.onChange(proposed);
    setProposals(proposals + 1);
    setLength(null);
  }

  function timeAll(minutes: number | null) {
    setLength(minutes);
    if (!minutes) return;
    blinds.onChange({ steps: steps.map((step) => (step.is_break ? step : { ...step, minutes })) });
  }

  // Outside the form, so that Enter in the wizard does not save what is behind it.
  const wizard = (close: () => void) =>
    createPortal(
      <WizardDialog tournament={tournament} onTake={take} onClose={close} />,
      document.body,
    );

  return (
    <>
      <div className="pair">
        <DialogButton icon="chart" dialog={wizard}>
          {words.wizard.title}
        </DialogButton>
        <NumberField label={words.allMinutes} min={1} max={600} value={length} onChange={timeAll} />
      </div>
      {inPlay !== undefined && <Notice tone="warning">{words.clockStays}</Notice>}
      <StepList key={proposals} inPlay={inPlay} {...bindTo(blinds)('steps')} />
      {breaksAreInside(blinds.value) ? (
        <p className="muted">{words.lastGoesOn}</p>
      ) : (
        <Notice tone="warning">{words.breakOutside}</Notice>
      )}
    </>
  );
}
