import type { cash } from '@api';
import { Link } from 'wouter';
import { useRead } from '../../api/read';
import { useFormat } from '../../format';
import { duration } from '../../format/duration';
import { useText } from '../../text';
import { Figures, Signed } from '../../ui/figures';
import { Card } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/Notice';
import { Preferences } from './Preferences';

function Lifetime({ profile }: { profile: cash.Profile }) {
  const { cash } = useText().players;
  const { money, number } = useFormat();
  if (profile.sessions === 0) return <Empty>{cash.none}</Empty>;
  return (
    <>
      <Figures
        figures={[
          [cash.sessions, number(profile.sessions)],
          [cash.played, duration(profile.minutes)],
          [cash.net, <Signed amount={profile.net} />],
        ]}
      />
      <dl className="facts">
        <dt>{cash.buyIns}</dt>
        <dd>{money(profile.buyin_total)}</dd>
        <dt>{cash.cashOuts}</dt>
        <dd>{money(profile.cashout_total)}</dd>
        <dt>{cash.averageSession}</dt>
        <dd>{duration(profile.average_minutes)}</dd>
        <dt>{cash.playsMost}</dt>
        <dd>{profile.favourite_game ?? '—'}</dd>
      </dl>
      {profile.net !== profile.cashout_total - profile.buyin_total && (
        <p className="muted">{cash.netNote}</p>
      )}
    </>
  );
}

/** A player's lifetime in the cash room, and what they like to play. */
export function CashResults({ playerId }: { playerId: string }) {
  const { cash } = useText().players;
  return (
    <Loaded reading={useRead('GET /api/v1/cash/players/{player_id}', { player_id: playerId })}>
      {(profile) => (
        <>
          <Card
            title={cash.title}
            actions={<Link href={`/sessions?player=${playerId}`}>{cash.everySession}</Link>}
          >
            <Lifetime profile={profile} />
          </Card>
          <Preferences profile={profile} />
        </>
      )}
    </Loaded>
  );
}
