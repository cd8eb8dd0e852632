import { useLive } from '../../api/read';
import { useText } from '../../text';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { useWords } from './words';

/** Follows a print job or an email until it is known what came of it. */
export function Progress({ id, channel }: { id: string; channel: 'print' | 'email' }) {
  const t = useText();
  const words = useWords();
  const reading = useLive('GET /api/v1/messages/deliveries/{message_id}', { message_id: id });
  const faults =
    channel === 'print' ? words.printerFaults : { ...t.messages.faults, ...words.mailFaults };
  return (
    <div role="status">
      <Loaded reading={reading}>
        {({ state, setback }) => (
          <Notice tone={state === 'sent' ? 'good' : setback ? 'warning' : 'info'}>
            <strong>{words.states[channel][state]}</strong>
            {setback && <p>{faults[setback.fault] ?? t.messages.faults[setback.fault]}</p>}
            {setback?.detail && <p className="muted">{setback.detail}</p>}
          </Notice>
        )}
      </Loaded>
    </div>
  );
}
