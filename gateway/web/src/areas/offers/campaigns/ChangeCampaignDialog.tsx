import type { offers } from '@api';
import { send } from '../../../api/send';
import { useText } from '../../../text';
import { TextField } from '../../../ui/fields';
import { FormDialog } from '../../../ui/Form';
import { NumberField } from '../../../ui/NumberField';
import { announce } from '../../../ui/toasts';
import { useDraft } from '../../../ui/useDraft';

export function ChangeCampaignDialog({
  campaign,
  onClose,
}: {
  campaign: offers.Campaign;
  onClose: () => void;
}) {
  const t = useText();
  const { campaigns } = t.offers;
  const [{ name, ends_on, max_uses }, bind] = useDraft({
    name: campaign.name,
    ends_on: campaign.ends_on ?? '',
    max_uses: campaign.max_uses,
  });

  async function save() {
    await send('PUT /api/v1/campaigns/{campaign_id}', {
      campaign_id: campaign.id,
      name,
      ends_on: ends_on || null,
      never_ends: !ends_on,
      max_uses: max_uses ?? 0,
    });
    announce(t.settings.saved(name));
  }

  return (
    <FormDialog title={campaign.name} submit={t.common.save} onSubmit={save} onClose={onClose}>
      <p className="muted">{campaigns.fixed}</p>
      <TextField label={t.fields.name} required maxLength={100} {...bind('name')} />
      <TextField label={campaigns.lastDay} type="date" {...bind('ends_on')} />
      <NumberField label={campaigns.maxUses} min={1} max={1_000_000_000} {...bind('max_uses')} />
    </FormDialog>
  );
}
