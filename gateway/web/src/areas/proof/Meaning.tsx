import { useText } from '../../text';
import { Card } from '../../ui/layout';

/** What a checkpoint or a proof shows, and what it leaves open. */
export function Meaning({ of }: { of: { proves: string; provesNot: string } }) {
  const words = useText().proof;
  return (
    <Card title={words.meaning}>
      <div>
        <strong>{words.does}</strong>
        <p>{of.proves}</p>
      </div>
      <div>
        <strong>{words.doesNot}</strong>
        <p>{of.provesNot}</p>
      </div>
      <p className="muted">{words.noCertification}</p>
    </Card>
  );
}
