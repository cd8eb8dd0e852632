import type { lobby, tournament } from '@api';
import type { ReactNode } from 'react';
import { useStore } from '../../../base/store';
import { useText } from '../../../text';
import { audible } from '../../../ui/sound';
import { Face } from '../../direction/clock/Face';
import { useEntryWords } from '../../direction/useEntryWords';
import { Surround } from '../Surround';
import { useTurns } from '../useTurns';
import { Field } from './Field';
import { Prizes } from './Prizes';
import './tournament.css';

const usualSeconds = 15;

function Notes({ tournament }: { tournament: tournament.Summary }) {
  const t = useText().direction.tv;
  const canSound = useStore(audible);
  return (
    <p className="tv-notes">
      <span>{useEntryWords(tournament)}</span>
      {!canSound && <small>{t.soundOff}</small>}
    </p>
  );
}

interface Props {
  tournaments: tournament.Summary[];
  /** Gives the venue's name and the house's pace. */
  room: lobby.Lobby | undefined;
  stale: boolean;
  /** Whatever this shows takes the footer. */
  calls?: ReactNode;
}

/** Each tournament in turn. */
export function TournamentSlides({ tournaments, room, stale, calls }: Props) {
  const t = useText().direction.tv;
  const shown = useTurns(tournaments, room?.cycle_seconds ?? usualSeconds);
  return (
    <Surround
      title={shown?.name}
      page={shown ? tournaments.indexOf(shown) + 1 : 0}
      pages={tournaments.length}
      venue={room?.venue ?? ''}
      stale={stale}
      footer={
        <>
          {calls}
          {shown && <Notes tournament={shown} />}
        </>
      }
    >
      {shown ? (
        <div className="tv-tournament">
          <Field tournament={shown} />
          <Face tournament={shown} />
          <Prizes tournament={shown} />
        </div>
      ) : (
        <p className="tv-message">{t.none}</p>
      )}
    </Surround>
  );
}
