import { useRead } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Explained } from '../../ui/Notice';
import { tell } from './tell';

/** The event at a position, in plain words. */
export function Told({ position }: { position: number }) {
  const t = useText();
  const format = useFormat();
  const { data, error } = useRead('GET /api/v1/events', { after: position - 1, limit: 1 });
  const event = data?.events.find((event) => event.position === position);
  if (event) return tell(event, t, format);
  return error ? <Explained error={error} /> : '…';
}
