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

/** Nothing before a run, its progress during it, and then its report. */
export function Outcome({ of: { request, reading }, children }: Props) {
  const words = useText().books.runs;
  const { number } = useFormat();
  if (!request) return null;
  return (
    <Loaded reading={reading}>
      {({ done, total, report }) =>
        report ? (
          children(report, request)
        ) : (
          <label className="run-progress muted">
            {words.progress(number(done), number(total))}
            <progress value={done} max={total} />
          </label>
        )
      }
    </Loaded>
  );
}
