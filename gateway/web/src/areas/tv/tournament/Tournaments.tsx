import { useLive } from '../../../api/read';
import { Loaded } from '../../../ui/Loaded';
import { unattended } from '../Surround';
import { featured } from './featured';
import { TournamentSlides } from './TournamentSlides';
import { useChimes } from './useChimes';

/** The tournaments' clocks. With `only`, which is a tournament's id, that one alone. */
export function Tournaments({ only }: { only: string | null }) {
  const clocks = useLive('GET /api/v1/clocks', {}, unattended);
  const lobby = useLive('GET /api/v1/cash/lobby', {}, unattended);
  const wanted = clocks.data?.tournaments.filter(({ id }) => only === null || id === only) ?? [];
  useChimes(wanted);
  return (
    <Loaded reading={clocks}>
      {() => (
        <TournamentSlides
          tournaments={featured(wanted)}
          room={lobby.data}
          stale={clocks.error !== null}
        />
      )}
    </Loaded>
  );
}
