import type { offers } from '@api';
import { useRead } from '../../../api/read';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import { Loaded } from '../../../ui/Loaded';
import { Empty } from '../../../ui/Notice';
import { useStandards } from '../../chain/standards';
import { SettingsPage } from '../../settings/SettingsPage';
import { useMay } from '../../staff/caller';
import { Offer } from '../Offer';
import { facts, useWords } from '../words';
import { Rule } from './Rule';
import { RuleDialog } from './RuleDialog';
import { TierDialog } from './TierDialog';

function Tier({ tier }: { tier: offers.Tier }) {
  const { tiers } = useText().offers;
  const { money } = useFormat();
  const words = useWords();
  const may = useMay();
  const isStandard = useStandards().includes(tier.id);
  return (
    <section className="card" aria-label={tier.name}>
      <ul className="list">
        <Offer
          offer={tier}
          facts={facts(
            tier.discount && words.discount(tier.discount),
            tier.price === null ? tiers.notSold : tiers.soldFor(money(tier.price), tier.term_days),
          )}
          setActive={(is_active) =>
            send('PUT /api/v1/tiers/{tier_id}', { tier_id: tier.id, is_active })
          }
          edit={(close) => <TierDialog tier={tier} onClose={close} />}
        />
        {tier.rules.map((rule, index) => (
          <Rule key={index} tier={tier} rule={rule} index={index} />
        ))}
      </ul>
      {may.manage && !isStandard && (
        <DialogButton
          look="quiet"
          icon="plus"
          dialog={(close) => <RuleDialog tier={tier} index={tier.rules.length} onClose={close} />}
        >
          {tiers.addRule}
        </DialogButton>
      )}
    </section>
  );
}

export function TiersScreen() {
  const { about, add, none } = useText().offers.tiers;
  return (
    <SettingsPage add={{ about, label: add, dialog: (close) => <TierDialog onClose={close} /> }}>
      <Loaded reading={useRead('GET /api/v1/tiers', {})}>
        {({ tiers }) =>
          tiers.length > 0 ? (
            tiers.map((tier) => <Tier key={tier.id} tier={tier} />)
          ) : (
            <Empty>{none}</Empty>
          )
        }
      </Loaded>
    </SettingsPage>
  );
}
