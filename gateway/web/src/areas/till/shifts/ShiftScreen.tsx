import type { drawer } from '@api';
import { useLive } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { optionsOf } from '../../../ui/fields';
import { Figures } from '../../../ui/figures';
import { Page } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { Notice } from '../../../ui/Notice';
import { useMay } from '../../staff/caller';
import { PrintButtons } from '../receipts/PrintButtons';
import { SendToPrinter } from '../receipts/sending';
import { drawerName } from './names';
import { Count, Reckoning } from './Reckoning';
import { CloseDialog, MoveDialog } from './shiftDialogs';
import { Slip } from './Slip';

/** Whoever can close a shift sees none of its takings, so that the count is blind. */
function AtTheDrawer({ shift }: { shift: drawer.ShiftView }) {
  const words = useText().till.shifts;
  const { money } = useFormat();
  return (
    <>
      <Figures
        figures={[
          [words.float, money(shift.float)],
          [words.outside, money(shift.outside_cash)],
        ]}
      />
      <div className="till-keys">
        {optionsOf(words.movements).map(([kind, label]) => (
          <DialogButton
            key={kind}
            dialog={(close) => <MoveDialog shiftId={shift.id} kind={kind} onClose={close} />}
          >
            {label}
          </DialogButton>
        ))}
        <DialogButton
          look="primary"
          dialog={(close) => <CloseDialog shiftId={shift.id} onClose={close} />}
        >
          {words.close}
        </DialogButton>
      </div>
      <Notice tone="info">{words.blind}</Notice>
    </>
  );
}

function Shift({ shift }: { shift: drawer.ShiftView }) {
  const t = useText();
  const words = t.till.shifts;
  const { moment } = useFormat();
  const may = useMay();
  const isAtWork = may.write && shift.closed_at === null;
  const queueSlip = (printer_id: string) =>
    send('POST /api/v1/print-jobs/slips', { shift_id: shift.id, printer_id });

  return (
    <Page
      title={drawerName(shift.drawer, t)}
      subtitle={`${shift.closed_at ? words.closed : words.opened} ${moment(shift.closed_at ?? shift.opened_at)}`}
      back="/shifts"
      actions={
        !isAtWork && (
          <>
            {may.write && <SendToPrinter queue={queueSlip} />}
            <PrintButtons sizes={['roll']} paper={() => <Slip shift={shift} />} />
          </>
        )
      }
    >
      {may.oversee && shift.closed_at ? <Reckoning shift={shift} /> : <Count shift={shift} />}
      {isAtWork ? <AtTheDrawer shift={shift} /> : <Slip shift={shift} />}
    </Page>
  );
}

export function ShiftScreen({ params }: { params: { id: string } }) {
  const route = useMay().write
    ? 'GET /api/v1/shifts/{shift_id}'
    : 'GET /api/v1/shifts/{shift_id}/takings';
  const reading = useLive(route, { shift_id: params.id });
  return <Loaded reading={reading}>{(shift) => <Shift shift={shift} />}</Loaded>;
}
