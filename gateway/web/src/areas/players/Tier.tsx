import type { players } from '@api';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { ChoiceField } from '../../ui/fields';
import { Badge } from '../../ui/figures';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { useNow } from '../../ui/useNow';
import { useMay } from '../staff/caller';
import { LastDayField } from '../wallets/fields';

const setTier = (player_id: string, tier_id: string | null, tier_until: string | null) =>
  send('PUT /api/v1/players/{player_id}', { player_id, tier_id: tier_id ?? 'none', tier_until });

function TierDialog({ player, onClose }: { player: players.PlayerView; onClose: () => void }) {
  const t = useText().wallets;
  const [tierId, setTierId] = useState<string>();
  const [end, setEnd] = useState<string | null>(null);
  return (
    <FormDialog
      title={t.tier.give}
      submit={t.give}
      onSubmit={tierId ? () => setTier(player.id, tierId, end) : null}
      onClose={onClose}
    >
      <Loaded reading={useRead('GET /api/v1/tiers', {})}>
        {({ tiers }) => {
          const options = tiers.filter((x) => x.is_active).map((x) => [x.id, x.name] as const);
          if (options.length === 0) return <Empty>{t.tier.noneToGive}</Empty>;
          return (
            <ChoiceField
              label={t.tier.title}
              options={options}
              value={tierId}
              onChange={setTierId}
            />
          );
        }}
      </Loaded>
      <LastDayField onChange={setEnd} />
    </FormDialog>
  );
}

/** A member's tier and its end, which may have passed. */
export function TierHeld({ player: { tier, tier_until } }: { player: players.PlayerView }) {
  const t = useText().wallets.tier;
  const { moment } = useFormat();
  const now = useNow(60_000);
  if (tier === null) return <p className="muted">{t.none}</p>;
  return (
    <div>
      <strong>{tier}</strong>{' '}
      {tier_until && Date.parse(tier_until) <= now && <Badge tone="warning">{t.ended}</Badge>}
      <p className="muted">{tier_until ? t.until(moment(tier_until)) : t.forGood}</p>
    </div>
  );
}

export function Tier({ player }: { player: players.PlayerView }) {
  const t = useText().wallets.tier;
  const may = useMay();

  async function takeAway() {
    await setTier(player.id, null, null);
    announce(t.takenAway(player.name), () => setTier(player.id, player.tier_id, player.tier_until));
  }

  return (
    <Card title={t.title}>
      <TierHeld player={player} />
      {may.write && (
        <div className="row">
          <DialogButton dialog={(close) => <TierDialog player={player} onClose={close} />}>
            {t.give}
          </DialogButton>
          {player.tier_id && <Button onPress={takeAway}>{t.takeAway}</Button>}
        </div>
      )}
    </Card>
  );
}
