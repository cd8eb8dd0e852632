import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { BlindsTable } from './blinds/BlindsTable';
import { describe } from './describe';
import type { Kind, Parts } from './kinds';

/** A part in words, a line to each of its terms. */
export function PartFacts<K extends Kind>({ kind, value }: { kind: K; value: Parts[K] }) {
  const { formats } = useText();
  const lines = describe(kind, value, formats, useFormat());
  const part: Parts[Kind] = value;
  return (
    <div className="part-facts">
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {'steps' in part && (
        <details className="every-level">
          <summary>{formats.blinds.everyLevel}</summary>
          <BlindsTable steps={part.steps} />
        </details>
      )}
    </div>
  );
}
