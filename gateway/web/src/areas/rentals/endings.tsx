import type { rental } from '@api';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { Notice } from '../../ui/Notice';
import { NumberField } from '../../ui/NumberField';
import { announce } from '../../ui/toasts';
import { useDraft } from '../../ui/useDraft';
import { useDrawer } from '../till/useDrawer';
import { methodOf, ReasonField } from '../wallets/fields';
import { useWords } from './words';

interface Props {
  rental: rental.RentalView;
  onClose: () => void;
}

function Repayment({ rental, amount }: { rental: rental.RentalView; amount: number }) {
  const t = useText();
  const w = useWords();
  const { money } = useFormat();
  return (
    <Notice tone="info">
      {amount > 0 ? w.repay(money(amount), methodOf(rental, t.wallets)) : w.nothingToRepay}
    </Notice>
  );
}

export function ReturnDialog({ rental, onClose }: Props) {
  const w = useWords();
  const { drawer_id, drawerField } = useDrawer();

  async function takeBack() {
    await send('POST /api/v1/rentals/{rental_id}/return', { rental_id: rental.id, drawer_id });
    announce(w.returned(rental.name));
  }

  return (
    <FormDialog title={rental.name} submit={w.takeBack} onSubmit={takeBack} onClose={onClose}>
      <Repayment rental={rental} amount={rental.deposit} />
      {rental.is_unpaid && <Notice tone="warning">{w.feeUnpaid}</Notice>}
      {rental.deposit > 0 && drawerField}
    </FormDialog>
  );
}

/** An operator is asked for a manager's PIN. */
export function ForfeitDialog({ rental, onClose }: Props) {
  const w = useWords();
  const { money } = useFormat();
  const { drawer_id, drawerField } = useDrawer();
  const [{ amount, lost, reason }, bind] = useDraft({
    amount: rental.deposit as number | null,
    lost: 0 as number | null,
    reason: '',
  });
  const rest = rental.deposit - (amount ?? 0);

  async function forfeit() {
    const request = { rental_id: rental.id, amount, lost: lost ?? 0, reason, drawer_id };
    const { forfeited } = await send('POST /api/v1/rentals/{rental_id}/forfeit', request);
    announce(w.kept(money(forfeited)));
  }

  return (
    <FormDialog
      title={rental.name}
      submit={w.forfeit}
      onSubmit={amount === null ? null : forfeit}
      onClose={onClose}
    >
      <div className="pair">
        <MoneyField label={w.keep} initial={amount} onChange={bind('amount').onChange} />
        <NumberField label={w.lost} min={0} max={rental.quantity} required {...bind('lost')} />
      </div>
      <ReasonField {...bind('reason')} />
      <Repayment rental={rental} amount={rest} />
      {rest > 0 && drawerField}
    </FormDialog>
  );
}
