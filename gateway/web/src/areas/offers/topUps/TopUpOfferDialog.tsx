import type { offers, terms } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { AmountField } from '../fields/AmountField';
import { DiscountField } from '../fields/DiscountField';

interface Draft extends Record<'min_amount' | 'bonus_days' | 'tokens', number | null> {
  name: string;
  bonus: terms.Discount | null;
}

const blank: Draft = { name: '', min_amount: null, bonus: null, bonus_days: null, tokens: null };

export function TopUpOfferDialog({ onClose }: { onClose: () => void }) {
  const t = useText();
  const { topUps } = t.offers;
  const [{ min_amount, bonus, ...draft }, bind] = useDraft(blank);

  async function save(offer: offers.AddTopUpOffer) {
    const { name } = await send('POST /api/v1/top-up-offers', offer);
    announce(t.settings.saved(name));
  }

  return (
    <FormDialog
      title={topUps.add}
      submit={t.common.save}
      onSubmit={min_amount && bonus ? () => save({ ...draft, min_amount, bonus }) : null}
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <AmountField label={topUps.minAmount} {...bind('min_amount')} />
      <DiscountField label={t.takings.wallets.bonus} {...bind('bonus')} />
      <div className="pair">
        <NumberField label={topUps.bonusDays} min={1} max={3660} {...bind('bonus_days')} />
        <NumberField
          label={t.wallets.holdings.tokens}
          min={0}
          max={1_000_000}
          {...bind('tokens')}
        />
      </div>
    </FormDialog>
  );
}
