import { useRead } from '../../api/read';
import { Explained } from '../../ui/Notice';
import { Sentence } from './Sentence';

/** The event at a position, in plain words. */
export function Told({ position }: { position: number }) {
  const { data, error } = useRead('GET /api/v1/events', { after: position - 1, limit: 1 });
  const event = data?.events.find((event) => event.position === position);
  if (event) return <Sentence event={event} />;
  return error ? <Explained error={error} /> : '…';
}
