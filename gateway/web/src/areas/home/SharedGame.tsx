import { useLive } from '../../api/read';
import { useText } from '../../text';
import { Columns, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { useCaller } from '../staff/caller';
import { GameCaption } from './games/GameCaption';
import { Plan } from './settlement/Plan';
import { ChipCount } from './sheet/ChipCount';
import { Movements } from './sheet/Movements';
import { Seats } from './sheet/Seats';

/** What a shared link opens: one game on one page, live and read-only, for a phone or a TV. */
export function SharedGame() {
  const t = useText();
  const request = { session_id: useCaller().shared ?? '' };
  const sheet = useLive('GET /api/sessions/{session_id}', request);
  const plan = useLive('GET /api/sessions/{session_id}/settlement', request);

  return (
    <Loaded reading={sheet}>
      {(game) => (
        <Page
          title={game.name}
          subtitle={<GameCaption game={game} />}
          actions={<span className="muted">{t.staff.readOnly}</span>}
        >
          <Columns
            main={
              <>
                <ChipCount game={game} />
                <Seats game={game} editable={false} />
              </>
            }
            side={
              <>
                {game.players.some((seat) => seat.chips !== null) && (
                  <Loaded reading={plan}>
                    {(settlement) => <Plan game={game} settlement={settlement} editable={false} />}
                  </Loaded>
                )}
                <Movements game={game} editable={false} />
              </>
            }
          />
        </Page>
      )}
    </Loaded>
  );
}
