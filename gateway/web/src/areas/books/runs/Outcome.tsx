import type { audit } from '@api';
import type { ReactNode } from 'react';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Loaded } from '../../../ui/Loaded';
import type { Running } from './useRun';

interface Props {
  of: Running;
  children: (report: audit.Report, request: audit.StartRun) => ReactNode;
}

function Progress({ done, total }: { done: number; total: number }) {
  const { number } = useFormat();
  const words = useText().books.runs.progress(number(done), number(total));
  return (
    <div className="run-progress muted">
      <p aria-hidden>{words}</p>
      <progress aria-label={words} value={done} max={total} />
    </div>
  );
}

/** Nothing before a run, its progress during it, and then its report. */
export function Outcome({ of: { request, reading }, children }: Props) {
  if (!request) return null;
  return (
    <Loaded reading={reading}>
      {({ done, total, report }) =>
        report ? children(report, request) : <Progress done={done} total={total} />
      }
    </Loaded>
  );
}
