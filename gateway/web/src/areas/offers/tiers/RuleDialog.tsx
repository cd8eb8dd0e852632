import type { offers, terms } from '@api';
import { useState } from 'react';
import { useText } from '../../../text';
import { FormDialog } from '../../../ui/Form';
import { useDraft } from '../../../ui/useDraft';
import { AmountField } from '../fields/AmountField';
import { DiscountField } from '../fields/DiscountField';
import { HoursField } from '../fields/HoursField';
import { OneOf } from '../fields/scopes';
import { useScopes } from '../useScopes';
import type { Hours } from '../words';
import { putRule } from './rules';

type Draft = Omit<offers.DiscountRule, 'discount'> & { discount: terms.Discount | null };

const blank: Draft = {
  discount: null,
  package_id: null,
  table_id: null,
  table_type: null,
  category: null,
  venue_id: null,
  min_spend: null,
  max_spend: null,
  days: [],
  from: null,
  to: null,
};

interface Props {
  tier: offers.Tier;
  /** Past the last rule, it adds one. */
  index: number;
  onClose: () => void;
}

export function RuleDialog({ tier, index, onClose }: Props) {
  const t = useText();
  const { tiers, scopes: labels } = t.offers;
  const scopes = useScopes();
  const [{ discount, days, from, to, ...draft }, bind] = useDraft<Draft>(
    tier.rules[index] ?? blank,
  );
  const [hours, setHours] = useState<Hours>({ days, from, to });
  const save =
    discount &&
    (() => putRule(tier, index, { ...draft, ...hours, discount }, t.settings.saved(tier.name)));

  return (
    <FormDialog
      title={tiers.ruleOf(tier.name)}
      submit={t.common.save}
      onSubmit={save}
      onClose={onClose}
    >
      <DiscountField label={t.offers.discount} {...bind('discount')} />
      <p className="muted">{tiers.ruleNote}</p>
      <div className="fields">
        <OneOf label={labels.package} options={scopes.packages} {...bind('package_id')} />
        <OneOf label={t.fields.table_id} options={scopes.tables} {...bind('table_id')} />
        <OneOf label={labels.type} options={scopes.types} {...bind('table_type')} />
        <OneOf label={labels.category} options={scopes.categories} {...bind('category')} />
        <OneOf label={t.takings.venues.venue} options={scopes.venues} {...bind('venue_id')} />
      </div>
      <div className="pair">
        <AmountField label={t.offers.minSpend} {...bind('min_spend')} />
        <AmountField label={t.offers.maxSpend} {...bind('max_spend')} />
      </div>
      <HoursField value={hours} onChange={setHours} />
    </FormDialog>
  );
}
