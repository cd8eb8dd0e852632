import type { timekeeping } from '@api';
import { cache, callerKey } from '../../../api/cache';
import { usePolled } from '../../../api/poll';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { instantOf, wallClockOf } from '../../../format/time';
import { useText } from '../../../text';
import { Dialog } from '../../../ui/Dialog';
import { DialogButton } from '../../../ui/DialogButton';
import { TextField } from '../../../ui/fields';
import { Form } from '../../../ui/Form';
import { Card } from '../../../ui/layout';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { useCaller, useMay } from '../../staff/caller';

const everyMs = 5000;

interface Setting {
  clock: timekeeping.ClockView;
  onClose: () => void;
}

/** With no time, confirms the server's. */
async function setClock(time: string | undefined, done: string) {
  await send('PUT /api/v1/clock', { time });
  // The screens' own clock is set when they ask who is calling.
  await cache.invalidateQueries({ queryKey: callerKey });
  announce(done);
}

function Readings({ clock }: { clock: timekeeping.ClockView }) {
  const words = useText().upkeep.clock;
  const { moment } = useFormat();
  return (
    <>
      <dl className="facts">
        <dt>{words.books}</dt>
        <dd>{moment(clock.time)}</dd>
        <dt>{words.machine}</dt>
        <dd>{moment(clock.machine_time ?? clock.time)}</dd>
      </dl>
      <p className="muted">{words.hint}</p>
    </>
  );
}

/** What expires cannot be brought back, so this one asks first. */
function ConfirmDialog({ clock, onClose }: Setting) {
  const words = useText().upkeep.clock;
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form submit={words.confirm} onSubmit={() => setClock(undefined, words.saved).then(onClose)}>
        <Readings clock={clock} />
      </Form>
    </Dialog>
  );
}

function OtherTimeDialog({ clock, onClose }: Setting) {
  const t = useText();
  const words = t.upkeep.clock;
  const { zone } = useCaller();
  const [draft, bind] = useDraft({ time: wallClockOf(clock.time, zone) });
  const time = instantOf(draft.time, zone)?.toISOString();
  return (
    <Dialog title={words.other} onClose={onClose}>
      <Form
        submit={t.common.save}
        onSubmit={time ? () => setClock(time, words.saved).then(onClose) : null}
      >
        <TextField label={words.time} type="datetime-local" required {...bind('time')} />
      </Form>
    </Dialog>
  );
}

/** For as long as the books and the server disagree about the time. */
export function ClockCard() {
  const words = useText().upkeep.clock;
  const may = useMay();
  const clock = usePolled('GET /api/v1/clock', {}, everyMs).data;
  if (!clock?.machine_time) return null;
  return (
    <Card title={words.title}>
      <Readings clock={clock} />
      {may.manage && (
        <div className="row">
          <DialogButton dialog={(close) => <ConfirmDialog clock={clock} onClose={close} />}>
            {words.confirm}
          </DialogButton>
          <DialogButton dialog={(close) => <OtherTimeDialog clock={clock} onClose={close} />}>
            {words.other}
          </DialogButton>
        </div>
      )}
    </Card>
  );
}
