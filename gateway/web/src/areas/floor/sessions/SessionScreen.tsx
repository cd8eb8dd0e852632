import type { cash } from '@api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLive } from '../../../api/read';
import { useFormat } from '../../../format';
import { useText } from '../../../text';
import { Figures, Money, Signed } from '../../../ui/figures';
import { Page } from '../../../ui/layout';
import { Loaded } from '../../../ui/Loaded';
import { useMay } from '../../staff/caller';
import { LiveRoom } from '../Room';
import { pathOf } from '../tables';
import { SessionButtons } from './SessionButtons';
import { Slips } from './Slips';
import { Length, StateBadge } from './state';

function Totals({ session }: { session: cash.SessionView }) {
  const words = useText().floor.sessions;
  const { buyin_total: bought, cashout_amount: cashed, time_charged: time } = session;
  const figures: [string, ReactNode][] = [[words.played, <Length session={session} />]];
  if (bought > 0) figures.push([words.boughtIn, <Money amount={bought} />]);
  if (time > 0) figures.push([words.timeCharged, <Money amount={time} />]);
  if (cashed !== null) figures.push([words.result, <Signed amount={cashed - bought} />]);
  return <Figures figures={figures} />;
}

function SessionPage({ session }: { session: cash.SessionView }) {
  const t = useText();
  const format = useFormat();
  const may = useMay();
  return (
    <Page
      title={session.name}
      subtitle={
        <>
          {session.game} · {format.moment(session.started_at)} <StateBadge session={session} />
        </>
      }
      back="/sessions"
      actions={may.write && !session.voided && <SessionButtons session={session} />}
    >
      <Totals session={session} />
      {session.notes && <p>{session.notes}</p>}
      <Slips session={session} />
      <div className="row">
        <Link href={pathOf(session.table_id)} className="button">
          {t.floor.place(session.table_number, session.seat_number)}
        </Link>
        <Link href={`/players/${session.player_id}`} className="button">
          {t.players.player}
        </Link>
        <Link href={`/timeline?about=${session.id}`} className="button">
          {t.audit.history}
        </Link>
      </div>
    </Page>
  );
}

export function SessionScreen({ params }: { params: { id: string } }) {
  const reading = useLive('GET /api/v1/cash/sessions/{session_id}', { session_id: params.id });
  return (
    <LiveRoom>
      {() => <Loaded reading={reading}>{(session) => <SessionPage session={session} />}</Loaded>}
    </LiveRoom>
  );
}
