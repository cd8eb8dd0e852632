import type { players } from '@api';
import { Link } from 'wouter';
import { useRead } from '../../api/read';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { DialogButton } from '../../ui/DialogButton';
import { Icon } from '../../ui/Icon';
import { Card, Columns, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { PlayerResults } from '../home/results/PlayerResults';
import { useMay } from '../staff/caller';
import { WalletCard } from '../wallets/WalletCard';
import { AppAccess } from './AppAccess';
import { Cards } from './Cards';
import { CashResults } from './CashResults';
import { DetailsDialog } from './DetailsDialog';
import { Duplicates } from './Duplicates';
import { quoted } from './hint';
import { OutsideIds } from './OutsideIds';
import { Privacy, PrivacyNotices } from './Privacy';
import { RestrictionNotices, Restrictions } from './Restrictions';
import { Tier } from './Tier';
import { TournamentResults } from './TournamentResults';

function Details({ player }: { player: players.PlayerView }) {
  const t = useText();
  const may = useMay();
  const format = useFormat();
  const edit = (close: () => void) => (
    <DetailsDialog
      title={t.players.edit}
      player={player}
      onSave={(details) =>
        send('PUT /api/v1/players/{player_id}', { player_id: player.id, ...details })
      }
      onClose={close}
    />
  );

  return (
    <Card
      title={t.players.details}
      actions={
        may.write && <DialogButton look="quiet" icon="edit" label={t.players.edit} dialog={edit} />
      }
    >
      <dl className="facts">
        <dt>{t.fields.email}</dt>
        <dd>{player.email ?? '—'}</dd>
        <dt>{t.fields.phone}</dt>
        <dd>{player.phone ?? '—'}</dd>
        <dt>{t.players.registered}</dt>
        <dd>{format.moment(player.registered_at)}</dd>
      </dl>
    </Card>
  );
}

export function PlayerScreen({ params }: { params: { id: string } }) {
  const t = useText();
  const may = useMay();
  return (
    <Loaded reading={useRead('GET /api/v1/players/{player_id}', { player_id: params.id })}>
      {(player) => (
        <Page
          title={player.erased ? t.players.privacy.erasedName : player.name}
          subtitle={quoted(player.nickname)}
          back="/players"
          actions={
            <Link href={`/timeline?about=${player.id}`} className="button">
              <Icon name="clock" />
              {t.audit.history}
            </Link>
          }
        >
          <RestrictionNotices player={player} />
          <PrivacyNotices player={player} />
          <Columns
            main={
              <>
                <WalletCard playerId={player.id} />
                <TournamentResults playerId={player.id} />
                <CashResults playerId={player.id} />
                <PlayerResults playerId={player.id} />
              </>
            }
            side={
              !player.erased && (
                <>
                  {' '}
                  <Details player={player} />
                  <Tier player={player} />
                  <Cards player={player} />
                  {may.write && <AppAccess player={player} />}
                  {may.write && <Restrictions player={player} />}
                  <OutsideIds player={player} />
                  {may.manage && <Duplicates player={player} />}
                  <Privacy player={player} />
                </>
              )
            }
          />
        </Page>
      )}
    </Loaded>
  );
}
