import type { lobby } from '@api';
import { useLive, useRead } from '../../api/read';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Notice } from '../../ui/Notice';
import { ExcludedNotice } from './Exclusion';
import { Games } from './Games';
import { HeldSeat } from './HeldSeat';
import { MyLists } from './MyLists';
import { MySeat } from './MySeat';
import { MyTournaments } from './MyTournaments';

function MissedCalls({ night }: { night: lobby.MyNight }) {
  const t = useText().lobby;
  const { time } = useFormat();
  return night.entries.map(
    ({ id, status, game, called_at }) =>
      status === 'expired' &&
      called_at && (
        <Notice key={id} tone="warning">
          {t.call.missed(game, time(called_at))}
        </Notice>
      ),
  );
}

function Tonight({ room, night }: { room: lobby.Lobby; night: lobby.MyNight }) {
  const waiting = night.entries.filter(({ status }) => status === 'waiting');
  return (
    <>
      <ExcludedNotice />
      <MissedCalls night={night} />
      {night.hold && <HeldSeat night={night} hold={night.hold} />}
      <MyTournaments />
      {night.session && <MySeat night={night} session={night.session} tables={room.tables} />}
      {waiting.length > 0 && <MyLists entries={waiting} />}
      <Games room={room} night={night} />
    </>
  );
}

export function TonightScreen() {
  const t = useText().lobby;
  const lobby = useLive('GET /api/v1/cash/lobby', {});
  // The app around every screen follows this one's socket.
  const mine = useRead('GET /api/v1/me/cash/waitlist', {});
  return (
    <Page title={t.tonight} subtitle={lobby.data?.venue}>
      <Loaded reading={lobby}>
        {(room) => (
          <Loaded reading={mine}>{(night) => <Tonight room={room} night={night} />}</Loaded>
        )}
      </Loaded>
    </Page>
  );
}
