import type { cash } from '@api';
import { useLocation } from 'wouter';
import { useText } from '../../../text';
import { act } from '../../../ui/act';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import { EditTableDialog } from './EditTableDialog';
import { OpenTableDialog } from './OpenTableDialog';

export function TableButtons({ table }: { table: cash.TableView }) {
  const words = useText().floor.tables;
  const [, navigate] = useLocation();
  const { id: table_id, table_number: number, status } = table;

  const breakUp = () =>
    act('POST /api/v1/cash/tables/{table_id}/break', { table_id }, words.broke(number));
  const close = () =>
    act('POST /api/v1/cash/tables/{table_id}/close', { table_id }, words.closed(number));
  async function remove() {
    await act('DELETE /api/v1/cash/tables/{table_id}', { table_id }, words.removed(number));
    navigate('/floor', { replace: true });
  }

  return (
    <>
      <DialogButton icon="edit" dialog={(done) => <EditTableDialog table={table} onClose={done} />}>
        {words.edit}
      </DialogButton>
      {status === 'open' && <Button onPress={breakUp}>{words.break}</Button>}
      {status !== 'closed' && (
        <Button look="danger" onPress={close}>
          {words.close}
        </Button>
      )}
      {status === 'closed' && !table.tournament_id && (
        <>
          <Button look="danger" onPress={remove}>
            {words.remove}
          </Button>
          <DialogButton
            look="primary"
            dialog={(done) => <OpenTableDialog table={table} onClose={done} />}
          >
            {words.open}
          </DialogButton>
        </>
      )}
    </>
  );
}
