import type { lobby, office } from '@api';
import { useQuery } from '@tanstack/react-query';
import { call } from '../../api/call';
import { isRefused } from '../../api/failures';
import { send } from '../../api/send';
import { useFormat } from '../../format';
import { useText } from '../../text';
import { Button } from '../../ui/Button';
import { DialogButton } from '../../ui/DialogButton';
import { Badge } from '../../ui/figures';
import { FormDialog } from '../../ui/Form';
import { Card, Page } from '../../ui/layout';
import { Loaded } from '../../ui/Loaded';
import { Empty, Notice } from '../../ui/Notice';
import { useWords } from '../chain/words';
import { facts } from '../offers/words';
import { useMyVenues } from './MyVenuesScreen';

const everyMs = 5000;

interface GameProps {
  venueId: string;
  game: lobby.PublicGame;
  place?: office.MyPlace;
}

/** Leaving asks first, because only the desk can give a place in line back. */
function Joining({ venueId, game: { waitlist_id, game }, place }: GameProps) {
  const words = useText().lobby.list;
  const request = { venue_id: venueId, waitlist_id };
  const join = () => send('POST /api/v1/me/venues/{venue_id}/waitlist/join', request);
  const leave = () => send('POST /api/v1/me/venues/{venue_id}/waitlist/leave', request);
  if (!place)
    return (
      <Button look="primary" label={words.joinGame(game)} onPress={join}>
        {words.join}
      </Button>
    );
  return (
    <DialogButton
      label={words.leaveGame(game)}
      dialog={(close) => (
        <FormDialog
          title={words.leaveGame(game)}
          submit={words.leaveTheList}
          onSubmit={leave}
          onClose={close}
        >
          <p>{words.leaveHint}</p>
        </FormDialog>
      )}
    >
      {words.leave}
    </DialogButton>
  );
}

function Called({ venueId, place }: { venueId: string; place: office.MyPlace }) {
  const t = useText().lobby;
  const words = useWords().home;
  const { number } = useFormat();
  const request = { venue_id: venueId, waitlist_id: place.waitlist_id };
  const answer = () => send('POST /api/v1/me/venues/{venue_id}/waitlist/on-my-way', request);
  return (
    <>
      {place.minutes_left !== null && <p>{words.minutesLeft(number(place.minutes_left))}</p>}
      {!place.on_my_way && (
        <Button look="primary" onPress={answer}>
          {t.call.onMyWay}
        </Button>
      )}
    </>
  );
}

function Game(props: GameProps) {
  const t = useText().lobby;
  const { game, place } = props;
  return (
    <li className="item" aria-label={game.game}>
      <div>
        <strong>{game.game}</strong> <span className="muted">{game.name}</span>
        <p className="muted">
          {facts(
            game.tables > 0
              ? facts(t.tables(game.tables), t.seatsFree(game.free_seats))
              : t.interestList,
            game.waiting.length > 0 && t.waiting(game.waiting.length),
          )}
        </p>
        {place && (
          <Badge tone="good">
            {place.status === 'called' ? t.call.title : t.list.ahead((place.position ?? 1) - 1)}
          </Badge>
        )}
        {place?.status === 'called' && <Called venueId={props.venueId} place={place} />}
      </div>
      <Joining {...props} />
    </li>
  );
}

function Games({
  venue,
  shown: { lobby, places },
}: {
  venue: office.MyVenue;
  shown: office.VenueLobby;
}) {
  const t = useText().lobby;
  const { money } = useFormat().inCurrency(venue.currency);
  const mine = places.filter(({ status }) => status === 'waiting' || status === 'called');
  const jackpot = lobby.jackpot > 0 && (
    <span className="amount">
      {t.jackpot} {money(lobby.jackpot)}
    </span>
  );
  return (
    <Card title={t.games.title} actions={jackpot}>
      {lobby.games.length === 0 && <Empty>{t.games.none}</Empty>}
      <ul className="list">
        {lobby.games.map((game) => (
          <Game
            key={game.waitlist_id}
            venueId={venue.id}
            game={game}
            place={mine.find(({ waitlist_id }) => waitlist_id === game.waitlist_id)}
          />
        ))}
      </ul>
    </Card>
  );
}

async function lobbyOrNull(venue_id: string) {
  try {
    return (await call('GET /api/v1/me/venues/{venue_id}/lobby', { venue_id })).data;
  } catch (error) {
    if (isRefused(error, 'venue_offline')) return null;
    throw error;
  }
}

function Lobby({ venue }: { venue: office.MyVenue }) {
  const words = useWords().home;
  const reading = useQuery({
    queryKey: ['read', 'lobby', venue.id],
    queryFn: () => lobbyOrNull(venue.id),
    refetchInterval: everyMs,
  });
  return (
    <Page title={venue.name} back="/me">
      <Loaded reading={reading}>
        {(shown) =>
          shown ? (
            <Games venue={venue} shown={shown} />
          ) : (
            <Notice tone="warning">{words.offline}</Notice>
          )
        }
      </Loaded>
    </Page>
  );
}

/** A venue's games, for a player at home. Core passes each request on to the venue. */
export function LobbyScreen({ params }: { params: { id: string } }) {
  const words = useWords().venues;
  return (
    <Loaded reading={useMyVenues()}>
      {({ venues }) => {
        const venue = venues.find(({ id }) => id === params.id);
        return venue ? <Lobby venue={venue} /> : <Empty>{words.unknown}</Empty>;
      }}
    </Loaded>
  );
}
