import type { offers } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';
import { AmountField } from '../fields/AmountField';
import { DiscountField } from '../fields/DiscountField';

/** Changes a tier or, without one, adds one. */
export function TierDialog({ tier, onClose }: { tier?: offers.Tier; onClose: () => void }) {
  const t = useText();
  const { tiers } = t.offers;
  const [draft, bind] = useDraft({
    name: tier?.name ?? '',
    discount: tier?.discount ?? null,
    price: tier?.price ?? null,
    term_days: (tier?.term_days ?? 365) as number | null,
  });

  async function save() {
    const fields = { ...draft, term_days: draft.term_days ?? undefined };
    const saved = await (tier
      ? send('PUT /api/v1/tiers/{tier_id}', {
          ...fields,
          tier_id: tier.id,
          discount: draft.discount ?? { rate: null, amount: null },
          price: draft.price ?? 0,
        })
      : send('POST /api/v1/tiers', fields));
    announce(t.settings.saved(saved.name));
  }

  return (
    <FormDialog
      title={tier?.name ?? tiers.add}
      submit={t.common.save}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <DiscountField label={tiers.discount} {...bind('discount')} />
      <div className="pair">
        <AmountField label={tiers.price} {...bind('price')} />
        <NumberField label={tiers.term} required min={1} max={3660} {...bind('term_days')} />
      </div>
    </FormDialog>
  );
}
