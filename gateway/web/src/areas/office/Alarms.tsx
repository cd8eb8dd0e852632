import type { office } from '@api';
import { usePolled } from '../../api/poll';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { Button } from '../../ui/Button';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { useWords } from '../chain/words';
import { facts } from '../offers/words';
import { useMay } from '../staff/caller';
import { everyMs } from './presence';

function Alarm({ alarm }: { alarm: office.Alarm }) {
  const words = useWords().alarms;
  const { moment } = useFormat();
  const may = useMay();

  async function dismiss() {
    await send('DELETE /api/v1/office/alarms/{alarm_id}', { alarm_id: alarm.id });
    announce(words.dismissed);
  }

  return (
    <Notice tone="warning">
      <div className="stack">
        <div>
          <strong>{words.kinds[alarm.kind]}</strong>
          <p>{facts(alarm.venue, moment(alarm.raised_at))}</p>
          <p className="muted" lang="en">
            {alarm.message}
          </p>
        </div>
        {may.manage && (
          <div className="row">
            <Button onPress={dismiss}>{words.dismiss}</Button>
          </div>
        )}
      </div>
    </Notice>
  );
}

/** Those of one venue, or of all. It shows nothing while there are none. */
export function Alarms({ of }: { of?: office.VenueView }) {
  const words = useWords().alarms;
  const reading = usePolled('GET /api/v1/office/alarms', {}, everyMs);
  const alarms = reading.data?.alarms.filter(
    ({ venue }) => !of || venue === of.code || venue === of.key,
  );
  if (!alarms?.length && !reading.error) return null;
  return (
    <Card title={words.title}>
      <Loaded reading={reading}>
        {() => alarms?.map((alarm) => <Alarm key={alarm.id} alarm={alarm} />)}
      </Loaded>
    </Card>
  );
}
