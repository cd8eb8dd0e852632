import type { hall } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { announce } from '../../../ui/toasts';
import { Action } from '../../floor/Actions';
import { LampAction } from '../../lights/byHand';
import { isFree } from '../meter';
import { RemarkButton } from './RemarkButton';

type Mark = 'available' | 'maintenance' | 'inactive';

/** Takes a free table out of use, or puts it back. */
export function Marks({ table, onDone }: { table: hall.TableView; onDone: () => void }) {
  const t = useText().hall;
  const { colon } = useText().failure.marks;
  const was = isFree(table) ? 'available' : table.status;
  const put = (status: hall.TableStatus, note?: string) =>
    send('POST /api/v1/hall/tables/{table_id}/status', { table_id: table.id, status, note });

  async function mark(status: Mark, note?: string) {
    await put(status, note);
    announce(`${t.named(table.name)}${colon}${t.states[status]}`, () => put(was, table.note));
  }

  return (
    <div className="pad apart">
      <LampAction tableId={table.id} />
      {was !== 'available' && (
        <Action look="primary" does={() => mark('available')}>
          {t.actions.available}
        </Action>
      )}
      <RemarkButton
        action={t.states.maintenance}
        label={t.note}
        onSubmit={(note) => mark('maintenance', note).then(onDone)}
      />
      {was !== 'inactive' && <Action does={() => mark('inactive')}>{t.states.inactive}</Action>}
    </div>
  );
}
