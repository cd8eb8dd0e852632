import type { hall } from '@api';
import { Link } from 'wouter';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { Figures } from '../../../ui/figures';
import { Icon } from '../../../ui/Icon';
import { announce } from '../../../ui/toasts';
import { useNow } from '../../../ui/useNow';
import { History } from '../../audit/Why';
import { NextBooking } from '../../bookings/NextBooking';
import { Action, ActionsDialog } from '../../floor/Actions';
import { useMay } from '../../staff/caller';
import { chargeOf, clockOf, faceOf, hasRunOut, stateOf } from '../meter';
import { MoreTime } from '../MoreTime';
import { useStop } from '../useStop';
import { Exceptions } from './Exceptions';
import { People } from './People';
import { ProformaDialog } from './ProformaDialog';
import { shortcuts } from './shortcuts';

interface Props {
  session: hall.SessionView;
  onTransfer: (session: hall.SessionView) => void;
  onClose: () => void;
}

function Controls({ session, onTransfer }: Omit<Props, 'onClose'>) {
  const { actions, done } = useText().hall;
  const stop = useStop();
  const change = session.status === 'paused' ? 'resume' : 'pause';

  async function pauseOrResume() {
    await send(`POST /api/v1/hall/sessions/{session_id}/${change}`, { session_id: session.id });
    announce(done[change](session.table));
  }

  return (
    <>
      <div className="pad presets">
        <Action shortcut={shortcuts.pause} does={pauseOrResume}>
          {actions[change]}
        </Action>
        <Action look="primary" shortcut={shortcuts.stop} does={() => stop(session)}>
          {actions.stop}
        </Action>
      </div>
      <div className="pad">
        <Button icon="arrow" shortcut={shortcuts.transfer} onPress={() => onTransfer(session)}>
          {actions.transfer}
        </Button>
        <DialogButton
          icon="rules"
          dialog={(close) => <ProformaDialog session={session} onClose={close} />}
        >
          {actions.proforma}
        </DialogButton>
      </div>
    </>
  );
}

function Tab({ session: { table_id, tab_id, tab } }: Pick<Props, 'session'>) {
  const words = useText().counter;
  const { money } = useFormat();
  const may = useMay();
  if (!may.write && !tab_id) return null;
  return (
    <div className="pad">
      {may.write && (
        <Link href={`/counter?table=${table_id}`} className="button">
          <Icon name="cup" />
          {words.order}
        </Link>
      )}
      {tab_id && (
        <Link href={`/invoices/${tab_id}`} className="button">
          {words.tab} · {money(tab ?? 0)}
        </Link>
      )}
    </div>
  );
}

export function SessionPanel({ session, onTransfer, onClose }: Props) {
  const t = useText().hall;
  const format = useFormat();
  const may = useMay();
  const clock = clockOf(session, useNow());
  const facts = [
    session.player_name ?? session.guest_name ?? t.walkIn,
    t.since(format.time(session.started_at)),
    ...session.packages,
    ...(session.hourly_rate === null ? [] : [t.perHour(format.brief(session.hourly_rate))]),
  ];

  return (
    <ActionsDialog title={t.named(session.table)} caption={facts.join(' · ')} onClose={onClose}>
      <Figures
        figures={[
          [t.states[stateOf('occupied', clock)], faceOf(clock)],
          [t.charge, format.money(chargeOf(session, clock))],
        ]}
      />
      <NextBooking tableId={session.table_id} />
      {may.write && <Controls session={session} onTransfer={onTransfer} />}
      {may.write && clock.left !== null && (
        <div className="pad">
          <MoreTime session={session} ranOut={hasRunOut(clock)} as={Action} />
        </div>
      )}
      <Tab session={session} />
      <People session={session} />
      {may.write && <Exceptions session={session} />}
      {may.oversee && <History about={session.id} />}
    </ActionsDialog>
  );
}
