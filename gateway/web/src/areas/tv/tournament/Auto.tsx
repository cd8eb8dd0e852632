import type { tournament } from '@api';
import { useLive } from '../../../api/read';
import { useText } from '../../../text';
import { Loaded } from '../../../ui/Loaded';
import { clockFace, useClock } from '../../tournaments/useClock';
import { Calls } from '../Calls';
import { LobbySlides } from '../Lobby';
import { unattended } from '../Surround';
import { featured } from './featured';
import { TournamentSlides } from './TournamentSlides';
import { useChimes } from './useChimes';

function BreakLeft({ clock }: { clock: tournament.ClockView }) {
  const t = useText().direction.tv;
  return <strong className="tv-jackpot">{t.resumesIn(clockFace(useClock(clock)))}</strong>;
}

/** A tournament during its levels, and otherwise the cash games if there are any. */
export function Auto() {
  const clocks = useLive('GET /api/v1/clocks', {}, unattended);
  const lobby = useLive('GET /api/v1/cash/lobby', {}, unattended);
  const stale = clocks.error !== null || lobby.error !== null;
  const all = clocks.data?.tournaments ?? [];
  useChimes(all);

  const running = all.filter(({ status }) => status === 'running');
  const playing = running.filter(({ clock }) => !clock.is_break);
  const [firstBack] = running
    .map(({ clock }) => clock)
    .sort((a, b) => a.remaining_seconds - b.remaining_seconds);

  return (
    <Loaded reading={clocks}>
      {() => (
        <Loaded reading={lobby}>
          {(room) =>
            playing.length > 0 || (all.length > 0 && room.games.length === 0) ? (
              <TournamentSlides
                tournaments={playing.length > 0 ? playing : featured(all)}
                room={room}
                stale={stale}
                calls={<Calls games={room.games} />}
              />
            ) : (
              <LobbySlides
                room={room}
                stale={stale}
                headline={firstBack && <BreakLeft clock={firstBack} />}
              />
            )
          }
        </Loaded>
      )}
    </Loaded>
  );
}
