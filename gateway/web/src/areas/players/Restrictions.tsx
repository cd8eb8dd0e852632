import type { players } from '@api';
import { useState } from 'react';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { isForGood } from '../../format/time';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { TextField } from '../../ui/fields';
import { FormDialog } from '../../ui/Form';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { announce } from '../../ui/toasts';
import { useNow } from '../../ui/useNow';
import { useMay } from '../staff/caller';
import { ExclusionDialog } from './ExclusionDialog';

interface Props {
  player: players.PlayerView;
}

const bar = (player_id: string, reason: string) =>
  send('POST /api/v1/players/{player_id}/bar', { player_id, reason });
const lift = (player_id: string) => send('DELETE /api/v1/players/{player_id}/bar', { player_id });

/** The end of a self-exclusion that is still in force. */
function useExclusion({ excluded_until }: players.PlayerView): string | null {
  const now = useNow(60_000);
  return excluded_until && Date.parse(excluded_until) > now ? excluded_until : null;
}

const useIgnoresBars = () => useRead('GET /api/v1/cash/settings', {}).data?.enforce_bars === false;

/** What keeps a player from the tables, for the top of their page. */
export function RestrictionNotices({ player }: Props) {
  const { bars, exclusion } = useText().players;
  const format = useFormat();
  const until = useExclusion(player);
  const ignoresBars = useIgnoresBars();
  return (
    <>
      {until && (
        <Notice tone="warning">
          {isForGood(until) ? exclusion.forGood : exclusion.until(format.moment(until))}
        </Notice>
      )}
      {player.bar_reason !== null && (
        <Notice tone="warning">
          <p>{bars.because(player.bar_reason)}</p>
          {ignoresBars && <p className="muted">{bars.notEnforced}</p>}
        </Notice>
      )}
    </>
  );
}

function BarDialog({ player, onClose }: Props & { onClose: () => void }) {
  const t = useText();
  const { bars } = t.players;
  const [reason, setReason] = useState('');

  async function save() {
    await bar(player.id, reason);
    announce(bars.barred(player.name), () => lift(player.id));
  }

  return (
    <FormDialog
      title={bars.title(player.name)}
      submit={bars.bar}
      onSubmit={reason.trim() ? save : null}
      onClose={onClose}
    >
      {useIgnoresBars() && <Notice tone="warning">{bars.notEnforced}</Notice>}
      <TextField label={t.fields.reason} maxLength={200} value={reason} onChange={setReason} />
    </FormDialog>
  );
}

function BarButton({ player }: Props) {
  const { bars } = useText().players;

  async function liftBar(reason: string) {
    await lift(player.id);
    announce(bars.lifted(player.name), () => bar(player.id, reason));
  }

  const reason = player.bar_reason;
  if (reason !== null) return <Button onPress={() => liftBar(reason)}>{bars.lift}</Button>;
  return (
    <DialogButton look="danger" dialog={(close) => <BarDialog player={player} onClose={close} />}>
      {bars.bar}
    </DialogButton>
  );
}

/** A bar is the house's choice, and a self-exclusion the player's. */
export function Restrictions({ player }: Props) {
  const { restrictions, exclusion } = useText().players;
  const may = useMay();
  const until = useExclusion(player);
  return (
    <Card title={restrictions.title}>
      <p className="muted">{restrictions.hint}</p>
      <div className="row">
        {may.manage && <BarButton player={player} />}
        {!(until && isForGood(until)) && (
          <DialogButton
            look="danger"
            dialog={(close) => <ExclusionDialog player={player} onClose={close} />}
          >
            {until ? exclusion.extend : exclusion.record}
          </DialogButton>
        )}
      </div>
    </Card>
  );
}
