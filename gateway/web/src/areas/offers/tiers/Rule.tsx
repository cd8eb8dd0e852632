import type { offers } from '@api';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Button } from '../../../ui/Button';
import { DialogButton } from '../../../ui/DialogButton';
import type { Options } from '../../../ui/fields';
import { useStandards } from '../../chain/standards';
import { useMay } from '../../staff/caller';
import { nameIn, useScopes } from '../useScopes';
import { facts, useWords } from '../words';
import { RuleDialog } from './RuleDialog';
import { putRule } from './rules';

interface Props {
  tier: offers.Tier;
  rule: offers.DiscountRule;
  index: number;
}

export function Rule({ tier, rule, index }: Props) {
  const { offers } = useText();
  const { tiers } = offers;
  const { brief } = useFormat();
  const words = useWords();
  const scopes = useScopes();
  const isStandard = useStandards().includes(tier.id);
  const name = (options: Options<string>, id: string | null) =>
    id && (nameIn(options, id) ?? offers.elsewhere);
  const conditions = facts(
    name(scopes.packages, rule.package_id),
    name(scopes.tables, rule.table_id),
    rule.table_type,
    rule.category,
    name(scopes.venues, rule.venue_id),
    rule.min_spend !== null && offers.spendFrom(brief(rule.min_spend)),
    rule.max_spend !== null && offers.spendUpTo(brief(rule.max_spend)),
    words.hours(rule),
  );

  return (
    <li className="item">
      <div>
        {words.discount(rule.discount)}
        <p className="muted">{conditions || offers.everything}</p>
      </div>
      {useMay().manage && !isStandard && (
        <>
          <DialogButton
            look="quiet"
            icon="edit"
            label={tiers.editRule}
            dialog={(close) => <RuleDialog tier={tier} index={index} onClose={close} />}
          />
          <Button
            look="quiet"
            icon="close"
            label={tiers.removeRule}
            onPress={() => putRule(tier, index, null, tiers.ruleRemoved)}
          />
        </>
      )}
    </li>
  );
}
