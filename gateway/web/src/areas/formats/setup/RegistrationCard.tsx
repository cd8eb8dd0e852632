import { duration } from '../../../format/duration';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { Card } from '../../../ui/layout';
import { useMay } from '../../staff/caller';
import { change, type SetupProps } from './change';

export function RegistrationCard({ tournament: { id, registration, setup } }: SetupProps) {
  const words = useText().formats.registration;
  const may = useMay();
  const { open, closes_in_seconds: seconds } = registration;
  const byHand = setup.registration_closed;

  function state() {
    if (!open) return byHand ? words.closedByHand : words.pastCutOff;
    return seconds === null ? words.open : words.openFor(duration(Math.ceil(seconds / 60)));
  }

  const toggle = () =>
    change(id, { registration_closed: !byHand }, byHand ? words.wasReopened : words.wasClosed, {
      registration_closed: byHand,
    });

  return (
    <Card title={words.title}>
      <p>{state()}</p>
      {may.write && (open || byHand) && (
        <Button onPress={toggle}>{byHand ? words.reopen : words.close}</Button>
      )}
    </Card>
  );
}
