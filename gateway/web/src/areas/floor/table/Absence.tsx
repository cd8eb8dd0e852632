import type { cash } from '@api';
import { useRead } from '../../../api/read';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { Dialog } from '../../../ui/Dialog';
import { useMay } from '../../staff/caller';
import { Action } from '../Actions';
import { OverrideForm } from '../seating/OverridePrompt';
import { placeOf } from '../tables';

const away = 'POST /api/v1/cash/tables/{table_id}/seats/{seat}/away';
const back = 'POST /api/v1/cash/tables/{table_id}/seats/{seat}/back';

interface Props {
  seat: cash.SeatView;
  name: string;
}

export function AbsenceButtons({ seat, name, onExcuse }: Props & { onExcuse: () => void }) {
  const words = useText().floor.seats;
  const may = useMay();
  const hasLimit = Boolean(useRead('GET /api/v1/cash/settings', {}).data?.away_minutes);
  if (seat.status !== 'away') {
    return (
      <Action does={() => act(away, placeOf(seat), words.wentAway(name))}>{words.away}</Action>
    );
  }
  return (
    <>
      <Action does={() => act(back, placeOf(seat), words.cameBack(name))}>{words.back}</Action>
      {may.manage && hasLimit && <Button onPress={onExcuse}>{words.excuse}</Button>}
    </>
  );
}

export function ExcuseDialog({ seat, name, onClose }: Props & { onClose: () => void }) {
  const words = useText().floor.seats;
  const excuse = (override_reason: string) =>
    act(away, { ...placeOf(seat), override_reason }, words.excused(name)).then(onClose);
  return (
    <Dialog title={name} onClose={onClose}>
      <OverrideForm submit={words.excuse} onSubmit={excuse} />
    </Dialog>
  );
}
