import type { tournament } from '@api';
import { Link } from 'wouter';
import { useLive } from '../../../api/read';
import { useText } from '../../../text';
import { Loaded } from '../../../ui/Loaded';
import { withNickname } from '../../players/hint';
import { Aftermath } from '../Aftermath';
import { FlowButton, Flows } from '../Flows';
import { useOffers } from '../offers';
import { StandingBadge } from '../StandingBadge';
import { TournamentPage } from '../TournamentPage';
import { MoneyCard, PlayCard } from './figures';
import { History } from './History';
import { useRefunds } from './useRefunds';

function Detail({ detail }: { detail: tournament.EntrantDetail }) {
  const words = useText().tournaments.detail;
  const { player } = detail;
  const { unregister } = useRefunds(detail);
  const offers = [...Object.values(useOffers()(player)), unregister];
  return (
    <>
      <header className="spread">
        <h2 className="entrant-name">
          {withNickname(player)} <StandingBadge standing={player.status} />
        </h2>
        <Link href={`/players/${player.player_id}`} className="button" data-look="quiet">
          {words.profile}
        </Link>
      </header>
      <div className="row">
        {offers.map((offer) => offer && <FlowButton key={offer.label} {...offer} />)}
      </div>
      <Aftermath />
      <div className="fields">
        <PlayCard player={player} />
        <MoneyCard player={player} />
      </div>
      <History detail={detail} />
    </>
  );
}

/** One player's figures in a tournament, what they did in it, and the ways to take that back. */
export function EntrantScreen({ params }: { params: { id: string; player: string } }) {
  const reading = useLive('GET /api/v1/tournaments/{tournament_id}/entries/{player_id}', {
    tournament_id: params.id,
    player_id: params.player,
  });
  return (
    <TournamentPage id={params.id} tab="players" back={`/tournaments/${params.id}`}>
      {() => (
        <Flows>
          <Loaded reading={reading}>{(detail) => <Detail detail={detail} />}</Loaded>
        </Flows>
      )}
    </TournamentPage>
  );
}
