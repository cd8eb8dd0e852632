import type { rental } from '@api';
import { useLocation } from 'wouter';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { ChoiceField, optionsOf, SelectField, TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { NumberField } from '../../ui/NumberField';
import { announce } from '../../ui/toasts';
import { useDraft } from '../../ui/useDraft';
import { ChoosePlayer, type Person } from '../floor/ChoosePlayer';
import { useDrawer } from '../till/useDrawer';
import type { Method } from '../wallets/fields';
import { useWords } from './words';

/** Takes the deposit, and then goes on to the invoice for the fee. */
export function RentDialog({
  thing,
  onClose,
}: {
  thing: rental.RentableView;
  onClose: () => void;
}) {
  const t = useText();
  const w = useWords();
  const { money } = useFormat();
  const [, navigate] = useLocation();
  const { drawer_id, drawerField } = useDrawer();
  const tables = useRead('GET /api/v1/hall/tables', {}).data?.tables ?? [];
  const [draft, bind] = useDraft({
    quantity: 1 as number | null,
    member: null as Person | null,
    tableId: '',
    note: '',
    method: 'cash' as Method,
  });
  const quantity = draft.quantity ?? 1;
  const deposit = thing.deposit * quantity;

  async function rent() {
    const { invoice_id } = await send('POST /api/v1/rentals', {
      rentable_id: thing.id,
      quantity,
      player_id: draft.member?.id,
      table_id: draft.tableId || null,
      note: draft.note,
      method: draft.method,
      drawer_id,
    });
    announce(w.rented(thing.name));
    if (invoice_id) navigate(`/invoices/${invoice_id}`);
  }

  return (
    <FormDialog
      title={thing.name}
      submit={deposit > 0 ? w.take(money(deposit)) : w.rent}
      onSubmit={rent}
      onClose={onClose}
    >
      <div className="pair">
        <NumberField
          label={w.quantity}
          min={1}
          max={Math.min(thing.available, 100)}
          required
          {...bind('quantity')}
        />
        <SelectField
          label={t.fields.table_id}
          options={[['', w.noTable], ...tables.map(({ id, name }) => [id, name] as const)]}
          {...bind('tableId')}
        />
      </div>
      <ChoosePlayer label={w.member} {...bind('member')} />
      <TextField label={w.note} maxLength={200} {...bind('note')} />
      {deposit > 0 && (
        <>
          <ChoiceField
            label={w.deposit}
            options={optionsOf(t.wallets.methods)}
            {...bind('method')}
          />
          {drawerField}
        </>
      )}
      {thing.fee > 0 && <p className="muted">{w.feeFollows(money(thing.fee * quantity))}</p>}
    </FormDialog>
  );
}
