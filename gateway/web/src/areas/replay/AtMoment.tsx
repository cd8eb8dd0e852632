import type { nights } from '@api';
import { useMemo, type ReactNode } from 'react';
import { PastContext, useCommandsHeld } from '../../api/past';
import { useRead } from '../../api/read';

/** Puts everything below it in the past. */
export function AtMoment({ moment, children }: { moment: nights.Moment; children: ReactNode }) {
  const { position } = moment;
  // The server's clock at a moment is when it was recorded, which for a late entry is not `at`.
  const last = useRead('GET /api/v1/events', { after: position - 1, limit: 1 }, { steady: true });
  const now = Date.parse(last.data?.events[0]?.recorded_at ?? moment.at);
  const past = useMemo(() => ({ position, now }), [position, now]);
  useCommandsHeld();
  return <PastContext value={past}>{children}</PastContext>;
}
