import type { chain } from '@api';
import { useText } from '../../text';
import { Card } from '../../ui/layout';
import { facts } from '../offers/words';
import { useWords } from './words';

export function Postponed({
  things,
}: {
  things: (chain.Postponement & { label?: string | null })[];
}) {
  const t = useText();
  const { postponed, topics } = useWords();
  if (things.length === 0) return null;
  return (
    <Card title={postponed.title}>
      <p className="muted">{postponed.hint}</p>
      <ul className="list">
        {things.map(({ topic, id, label, code }) => (
          <li key={`${topic} ${id}`} className="item">
            <div>
              <strong>{facts(topics[topic], label)}</strong>
              <p className="muted">{t.refusals[code]}</p>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
