import type { hall } from '@api';
import { useLocation } from 'wouter';
import { send } from '../../api/send';
import { useText } from '../../text';
import { announce } from '../../ui/toasts';

/** Stops a session and goes to its invoice, if it has one. Undo puts the table back in play. */
export function useStop() {
  const t = useText().hall;
  const [, navigate] = useLocation();

  return async ({ id: session_id, table }: hall.SessionView) => {
    async function reopen() {
      await send('POST /api/v1/hall/sessions/{session_id}/reopen', { session_id });
      navigate('/hall');
    }
    const stopped = await send('POST /api/v1/hall/sessions/{session_id}/stop', { session_id });
    if (stopped.invoice_id) navigate(`/invoices/${stopped.invoice_id}`);
    announce(stopped.invoice_id ? t.done.stopped(table) : t.done.stoppedFree(table), reopen);
  };
}
