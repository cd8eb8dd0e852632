import type { outbox } from '@api';
import { useLive } from '../../api/read';
import { batched } from '../../api/routes';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { useMay } from '../staff/caller';
import './messages.css';

const dismissal = 'DELETE /api/v1/messages/troubles/{message_id}';

/** More would push the floor off the screen. */
const mostShown = 3;

function Trouble({ trouble }: { trouble: outbox.Trouble }) {
  const t = useText().messages;
  const format = useFormat();
  const may = useMay();
  const { message_id, name, channel, in_doubt, setback } = trouble;
  const code = setback.code ?? setback.status;
  // The print queue has a screen of its own.
  if (channel === 'print') return null;
  return (
    <li className="notice" data-tone="warning">
      <Icon name="warning" />
      <div>
        <strong>{(in_doubt ? t.inDoubt : t.failed)[channel](name)}</strong>
        <p className="muted" title={setback.detail ?? undefined}>
          {format.time(trouble.at)} · {t.faults[setback.fault]}
          {code !== null && ` (${code})`}
        </p>
      </div>
      {may.write && (
        <Button look="quiet" onPress={() => send(dismissal, { message_id })}>
          {t.dismiss}
        </Button>
      )}
    </li>
  );
}

/** Who may not have heard their call. It takes no room while there is nobody. */
export function Troubles() {
  const t = useText().messages;
  const may = useMay();
  const troubles = useLive('GET /api/v1/messages/troubles', {}).data?.troubles ?? [];
  if (troubles.length === 0) return null;

  const dismissAll = () =>
    send('POST /api/v1/batch', {
      commands: troubles.map(({ message_id }) => batched(dismissal, { message_id })),
    });

  return (
    <section className="troubles" aria-label={t.troubles} aria-live="polite">
      <ul>
        {troubles.slice(0, mostShown).map((trouble) => (
          <Trouble key={trouble.message_id} trouble={trouble} />
        ))}
      </ul>
      {troubles.length > mostShown && (
        <div className="spread">
          <span className="muted">{t.earlier(troubles.length - mostShown)}</span>
          {may.write && <Button onPress={dismissAll}>{t.dismissAll}</Button>}
        </div>
      )}
    </section>
  );
}
