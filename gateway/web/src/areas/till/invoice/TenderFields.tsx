import type { invoice, terms, wallet } from '@api';
import { useRead } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { MoneyField } from '../../../ui/MoneyField';
import { useCaller } from '../../staff/caller';
import { useWhole, Whereabouts } from '../../wallets/home';
import { moneyMethods } from '../bill';
import { quickAmounts } from './tendering';

/** A tender being typed. Its amount is null while the field holds none. */
export type Draft = Omit<invoice.NewTender, 'amount'> & { amount: number | null };

function Holdings({ here }: { here: wallet.WalletView }) {
  const { methods } = useText().till.paper;
  const { money } = useFormat();
  const whole = useWhole(here);
  const { base, bonus, points, stamps, tokens } = whole.held;
  const held: [terms.Method, string | number][] = [
    ['wallet', money(base + bonus)],
    ['points', points],
    ['stamps', stamps],
    ['tokens', tokens],
  ];
  return (
    <>
      {whole.home !== 'asked' && (
        <p className="muted">
          {held.map(([method, much]) => `${methods[method]}: ${much}`).join(' · ')}
        </p>
      )}
      <Whereabouts {...whole} />
    </>
  );
}

export function WalletBalance({ playerId }: { playerId: string }) {
  const here = useRead('GET /api/v1/wallets/{player_id}', { player_id: playerId }).data;
  return here && <Holdings here={here} />;
}

interface Props {
  draft: Draft;
  due: number;
  onChange: (draft: Draft) => void;
}

export function TenderFields({ draft, due, onChange }: Props) {
  const { till } = useText();
  const { exponent } = useCaller();
  const isCash = draft.method === 'cash';
  return (
    <>
      <MoneyField
        label={till.amount}
        initial={draft.amount}
        usual={isCash ? quickAmounts(due, exponent) : []}
        onChange={(amount) => onChange({ ...draft, amount })}
      />
      {!isCash && moneyMethods.includes(draft.method) && (
        <div className="pair">
          <TextField
            label={till.pay.reference}
            maxLength={100}
            value={draft.reference ?? ''}
            onChange={(reference) => onChange({ ...draft, reference: reference || null })}
          />
          <MoneyField
            label={till.paper.tip}
            initial={null}
            onChange={(tip) => onChange({ ...draft, tip })}
          />
        </div>
      )}
    </>
  );
}
