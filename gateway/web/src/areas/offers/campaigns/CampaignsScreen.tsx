import type { offers } from '@api';
import { usePages } from '../../../api/pages';
import { send } from '../../../api/send';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { DialogButton } from '../../../ui/DialogButton';
import type { Options } from '../../../ui/fields';
import { Listed } from '../../../ui/Loaded';
import { SettingsPage } from '../../settings/SettingsPage';
import { useCaller } from '../../staff/caller';
import { Offer } from '../Offer';
import { nameIn, useScopes, type Scopes } from '../useScopes';
import { facts, useWords } from '../words';
import { AddCampaignDialog } from './AddCampaignDialog';
import { ChangeCampaignDialog } from './ChangeCampaignDialog';
import { UsesDialog } from './UsesDialog';

function useTerms(campaign: offers.Campaign, scopes: Scopes) {
  const { campaigns, spendFrom } = useText().offers;
  const { brief, day } = useFormat();
  const words = useWords();
  const names = (options: Options<string>, ids: string[]) =>
    ids.map((id) => nameIn(options, id) ?? '…');
  return facts(
    campaign.code ?? campaigns.automatic,
    words.discount(campaign.discount),
    [
      ...campaign.table_types,
      ...campaign.categories,
      ...names(scopes.items, campaign.item_ids),
    ].join(', '),
    names(scopes.tiers, campaign.tier_ids).join(', '),
    names(scopes.venues, campaign.venue_ids).join(', '),
    campaign.player_ids.length > 0 && campaigns.forMembers(campaign.player_ids.length),
    campaign.min_spend > 0 && spendFrom(brief(campaign.min_spend)),
    campaign.starts_on && campaigns.since(day(campaign.starts_on)),
    campaign.ends_on && campaigns.until(day(campaign.ends_on)),
    words.hours(campaign),
    campaign.max_uses !== null && campaigns.inAll(campaign.max_uses),
    campaign.max_uses_per_player !== null && campaigns.each(campaign.max_uses_per_player),
  );
}

function Campaign({ campaign, scopes }: { campaign: offers.Campaign; scopes: Scopes }) {
  const { campaigns } = useText().offers;
  const { is_core } = useCaller();
  return (
    <Offer
      offer={campaign}
      facts={useTerms(campaign, scopes)}
      setActive={(is_active) =>
        send('PUT /api/v1/campaigns/{campaign_id}', { campaign_id: campaign.id, is_active })
      }
      edit={(close) => <ChangeCampaignDialog campaign={campaign} onClose={close} />}
    >
      {!is_core && (
        <DialogButton
          look="quiet"
          dialog={(close) => <UsesDialog campaign={campaign} onClose={close} />}
        >
          {campaigns.uses(campaign.uses)}
        </DialogButton>
      )}
    </Offer>
  );
}

export function CampaignsScreen() {
  const { about, add, none } = useText().offers.campaigns;
  const pages = usePages('GET /api/v1/campaigns', {}, { cursor: 'before' });
  const scopes = useScopes();
  return (
    <SettingsPage
      add={{ about, label: add, dialog: (close) => <AddCampaignDialog onClose={close} /> }}
    >
      <Listed pages={pages} items={(page) => page.campaigns} empty={none}>
        {(campaigns) => (
          <ul className="card list campaigns">
            {campaigns.map((campaign) => (
              <Campaign key={campaign.id} campaign={campaign} scopes={scopes} />
            ))}
          </ul>
        )}
      </Listed>
    </SettingsPage>
  );
}
