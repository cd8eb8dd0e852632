import type { cash } from '@api';
import type { ReactNode } from 'react';
import { usePages } from '../../api/pages';
import { useRead } from '../../api/read';
import { useFormat } from '../../format';
import { duration } from '../../format/duration';
import { useText } from '../../text';
import { Badge, Figures, Money, Signed } from '../../ui/figures';
import { Card, Page } from '../../ui/layout';
import { Listed, Loaded } from '../../ui/Loaded';
import { PastTournaments } from './PastTournaments';

function Lifetime({ profile }: { profile: cash.Profile }) {
  const t = useText().lobby.history;
  if (profile.sessions === 0) return null;

  const figures: [string, ReactNode][] = [
    [t.sessions, profile.sessions],
    [t.played, duration(profile.minutes)],
    [t.average, duration(profile.average_minutes)],
  ];
  if (profile.buyin_total > 0) {
    figures.push(
      [t.boughtIn, <Money amount={profile.buyin_total} />],
      [t.cashedOut, <Money amount={profile.cashout_total} />],
      [t.net, <Signed amount={profile.net} />],
    );
  }
  if (profile.favourite_game) figures.push([t.favourite, profile.favourite_game]);
  return <Figures figures={figures} />;
}

function Result({ session }: { session: cash.SessionView }) {
  const t = useText().lobby;
  if (session.ended_at === null) return <Badge tone="good">{t.games.playing}</Badge>;
  if (session.buyin_total === 0) return null;
  if (session.cashout_amount === null) return <Badge>{t.history.noCashOut}</Badge>;
  return <Signed amount={session.cashout_amount - session.buyin_total} />;
}

function SessionRow({ session }: { session: cash.SessionView }) {
  const t = useText().lobby.history;
  const { moment, money } = useFormat();
  const { game, started_at, duration_minutes, buyin_total } = session;
  return (
    <li className="item">
      <div>
        <strong>{game}</strong>
        <p className="muted">
          {moment(started_at)}
          {duration_minutes !== null && ` · ${duration(duration_minutes)}`}
        </p>
      </div>
      <div className="item-figures">
        <Result session={session} />
        {buyin_total > 0 && <span className="muted">{t.inFor(money(buyin_total))}</span>}
      </div>
    </li>
  );
}

export function HistoryScreen() {
  const t = useText().lobby.history;
  const lifetime = useRead('GET /api/v1/me/cash/sessions/stats', {});
  const pages = usePages('GET /api/v1/me/cash/sessions', {}, { cursor: 'before' });
  return (
    <Page title={t.title}>
      <Loaded reading={lifetime}>{(profile) => <Lifetime profile={profile} />}</Loaded>
      <PastTournaments />
      <Card title={t.sessions}>
        <Listed
          pages={pages}
          items={(page) => page.sessions.filter((s) => !s.voided)}
          empty={t.none}
        >
          {(sessions) => (
            <ul className="list">
              {sessions.map((session) => (
                <SessionRow key={session.id} session={session} />
              ))}
            </ul>
          )}
        </Listed>
      </Card>
    </Page>
  );
}
