import type { roaming } from '@api';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { ChoiceField, optionsOf } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { MoneyField } from '../../ui/MoneyField';
import { announce } from '../../ui/toasts';
import { useDraft } from '../../ui/useDraft';
import { useMay } from '../staff/caller';
import { ReasonField } from '../wallets/fields';
import { useWords } from './words';

interface Draft {
  way: 'add' | 'take';
  amount: number | null;
  reason: string;
}

function Standing({ wallet }: { wallet: roaming.FrozenView }) {
  const { money, signed } = useFormat();
  return (
    <p className="muted">
      {useWords().thaw.figures(money(wallet.base), signed(wallet.difference))}
    </p>
  );
}

/** It starts at the adjustment that makes up for the lost events. */
function ThawDialog({ wallet, onClose }: { wallet: roaming.FrozenView; onClose: () => void }) {
  const t = useText();
  const words = useWords().thaw;
  const [{ way, amount, reason }, bind] = useDraft<Draft>({
    way: wallet.difference < 0 ? 'take' : 'add',
    amount: Math.abs(wallet.difference),
    reason: '',
  });

  async function thaw(amount: number) {
    const adjustment = way === 'take' ? -amount : amount;
    await send('POST /api/v1/wallets/{player_id}/thaw', {
      player_id: wallet.player_id,
      adjustment,
      reason,
    });
    announce(words.done);
  }

  return (
    <FormDialog
      title={wallet.name ?? t.common.unknown}
      submit={words.title}
      onSubmit={amount !== null && reason.trim() ? () => thaw(amount) : null}
      onClose={onClose}
    >
      <Standing wallet={wallet} />
      <ChoiceField label={words.adjustment} options={optionsOf(words.ways)} {...bind('way')} />
      <MoneyField label={t.fields.amount} initial={amount} onChange={bind('amount').onChange} />
      <ReasonField {...bind('reason')} />
    </FormDialog>
  );
}

export function Frozen({ wallets }: { wallets: roaming.FrozenView[] }) {
  const t = useText();
  const words = useWords();
  const may = useMay();
  if (wallets.length === 0) return null;
  return (
    <Card title={words.frozen}>
      <ul className="list">
        {wallets.map((wallet) => (
          <li key={wallet.player_id} className="item">
            <div>
              <strong>{wallet.name ?? t.common.unknown}</strong>
              <Standing wallet={wallet} />
            </div>
            {may.write && (
              <DialogButton dialog={(close) => <ThawDialog wallet={wallet} onClose={close} />}>
                {words.thaw.title}
              </DialogButton>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
