// A player at home. Core keeps no list: it passes each request on, and the venue decides.

#include "gateway/core/office/office.h"
#include "gateway/sync/wire.h"

namespace baize::core {
namespace {

using sync::LobbyAction;

constexpr Duration wait_for_venue = seconds(3);
/// It is sooner, so that what the venue does in time is also heard in time.
constexpr Duration expires_after = seconds(2);

constexpr auto open_venues = R"(
  SELECT venue_id, name, currency, key, origin, clock_timestamp() AS now,
    heard_at > now() - $2 * interval '1 microsecond' AND origin IS NOT NULL AS is_online
  FROM baize.venues JOIN baize_core.logs USING (store_id) JOIN baize_core.stores ON id = store_id
  WHERE venues.organisation_id = $1 AND NOT is_retired AND coalesce(venue_id = $3, true) ORDER BY name)";

std::vector<pg::Row> venues_for(Visit& at, std::optional<VenueId> only) {
  return at.database.run(open_venues, at.organisation(),
                         longest_silence(pause_between_calls(at.database)).micros, only);
}

Outcome<office::VenueLobby> relay(Visit& at, sync::Relay request) try {
  const auto found = venues_for(at, request.venue_id);
  if (found.empty()) return not_found("venue_id");
  const pg::Row& venue = found.front();
  if (!venue["is_online"].flag()) return refuse(Refusal::venue_offline);

  request.expires_at = venue["now"].instant() + expires_after;
  const VerifierKey key = VerifierKey::parse(venue["key"].view()).value();
  const auto inbox = sync::subjects::inbox(sync::handle_of(key), venue["origin"].number(), "core");
  return sync::reply_in<office::VenueLobby>(
      sync::Cipher(at.premises.signer, key)
          .ask(*at.premises.line.open(), inbox, sync::Request{.relay = request}, wait_for_venue),
      Refusal::venue_offline);
} catch (const gateway::nats::Trouble&) {
  return refuse(Refusal::venue_offline);
}

}  // namespace

Outcome<office::MyVenues> list_my_venues(Visit& at, const office::ListMyVenues&) {
  office::MyVenues list;
  for (const pg::Row& row : venues_for(at, std::nullopt)) {
    list.venues.push_back({row["venue_id"].id<VenueId>(), row["name"].text(),
                           row["currency"].text(), row["is_online"].flag()});
  }
  return list;
}

Outcome<office::VenueLobby> show_lobby(Visit& at, const office::ShowVenueLobby& request) {
  return relay(at, {LobbyAction::look, request.venue_id, request.player_id});
}

Outcome<office::VenueLobby> join_list(Visit& at, const office::JoinVenueList& request) {
  return relay(at, {LobbyAction::join, request.venue_id, request.player_id, request.waitlist_id});
}

Outcome<office::VenueLobby> say_on_my_way(Visit& at, const office::SayOnMyWay& request) {
  return relay(at,
               {LobbyAction::on_my_way, request.venue_id, request.player_id, request.waitlist_id});
}

Outcome<office::VenueLobby> leave_list(Visit& at, const office::LeaveVenueList& request) {
  return relay(at, {LobbyAction::leave, request.venue_id, request.player_id, request.waitlist_id});
}

}  // namespace baize::core
