import type { chain } from '@api';
import { send } from '../../api/send';
import { useText } from '../../text';
import { ChoiceField, optionsOf } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { MoneyField } from '../../ui/MoneyField';
import { useDraft } from '../../ui/useDraft';
import { ReasonField } from '../wallets/fields';
import { useWords } from './words';

interface Draft {
  way: 'more' | 'less';
  amount: number | null;
  reason: string;
}

export function AdjustDebt({ peer, onClose }: { peer: chain.Peer; onClose: () => void }) {
  const t = useText();
  const words = useWords().debts.adjust;
  const [{ way, amount, reason }, bind] = useDraft<Draft>({
    way: 'more',
    amount: null,
    reason: '',
  });

  const adjust = (amount: number) =>
    send('POST /api/v1/roaming/adjustments', {
      peer_id: peer.id,
      amount: way === 'less' ? -amount : amount,
      reason,
    });

  return (
    <FormDialog
      title={peer.name}
      submit={t.common.save}
      onSubmit={amount && reason.trim() ? () => adjust(amount) : null}
      onClose={onClose}
    >
      <p className="muted">{words.hint}</p>
      <ChoiceField label={words.title} options={optionsOf(words.ways)} {...bind('way')} />
      <MoneyField label={t.fields.amount} initial={amount} onChange={bind('amount').onChange} />
      <ReasonField {...bind('reason')} />
    </FormDialog>
  );
}
