#include "engine/rules/cash/house_rules.h"
#include "engine/rules/cash/rules.h"
#include "engine/rules/cash/steps.h"
#include "engine/rules/players/rules.h"
#include "projections/players/players.h"

namespace baize::cash {
namespace {

Outcome<const Session*> asker(const Reading& at, const RequestSeatChange& command) {
  if (command.session_id) {
    auto session = find_session(at, *command.session_id);
    const bool is_anothers =
        session && command.player_id && command.player_id != (*session)->player_id;
    if (is_anothers) return invalid("player_id", Cause::not_allowed);
    return session;
  }
  if (!command.player_id) return invalid("session_id", Cause::missing);
  const auto* player = players::find_player(at.rows, *command.player_id);
  if (!player) return not_found("player_id");
  const auto* session = session_of(at.rows, player->id);
  if (!session || session->venue_id != at.venue_id) return refuse(Refusal::player_not_seated);
  return session;
}

Outcome<SeatChangeView> pending(const Reading& at, SeatChangeId id) {
  const auto* request = at.rows.find<SeatChange>(id);
  if (!request || !find_session(at, request->session_id)) return not_found("request_id");
  if (request->status != RequestStatus::pending) return refuse(Refusal::request_not_pending);
  return view_of(at.rows, *request);
}

std::optional<Place> seat_for(const Reading& at, const SeatChangeView& request) {
  if (request.offer) return Place{request.offer->table_id, request.offer->seat};
  const auto& seats = at.rows.get<CashTable>(request.table_id).seats;
  for (std::int64_t seat = 1; seat <= std::ssize(seats); ++seat) {
    if (is_free(seats[seat - 1]) && request.requested_seat.value_or(seat) == seat) {
      return Place{request.table_id, seat};
    }
  }
  return std::nullopt;
}

}  // namespace

Outcome<SeatChangeView> request_seat_change(Context& at, const RequestSeatChange& command) {
  const auto found = asker(at, command);
  if (!found) return refusal_of(found);
  const Session& session = **found;
  if (!is_live(session)) return refuse(Refusal::player_not_seated);
  if (session.request_id) return refuse(Refusal::already_requested);
  if (const auto may = players::may_play(at, session.player_id); !may) return refusal_of(may);
  const Place wanted{command.table_id.value_or(session.table_id),
                     command.requested_seat.value_or(1)};
  if (const auto seat = find_place(at, wanted, "requested_seat"); !seat) return refusal_of(seat);
  if (at.rows.get<CashTable>(wanted.table_id).status != TableStatus::open) {
    return refuse(Refusal::table_not_open);
  }
  if (command.requested_seat && wanted == place_of(session)) {
    return invalid("requested_seat", Cause::not_allowed);
  }

  const auto id = at.new_id<SeatChangeId>();
  at.record(SeatChangeRequested{id, session.id, session.player_id, wanted.table_id,
                                command.requested_seat,
                                seal_note(at, session.player_id, command.reason)});
  return finish(at, id);
}

Outcome<SeatChangeView> fulfil_seat_change(Context& at, const FulfilSeatChange& command) {
  const auto request = pending(at, command.request_id);
  if (!request) return refusal_of(request);
  HouseRules rules(at, request->player_id, std::nullopt);
  const auto admitted = rules.admit().and_then([&] {
    return rules.allow_move(at.rows.get<Session>(request->session_id),
                            at.rows.get<CashTable>(request->table_id));
  });
  if (!admitted) return refusal_of(admitted);
  const auto place = seat_for(at, *request);
  if (!place) return refuse(Refusal::no_free_seat);

  move(at, request->session_id, *place);
  return finish(at, request->id);
}

Outcome<SeatChangeView> decline_seat_change(Context& at, const DeclineSeatChange& command) {
  const auto request = pending(at, command.request_id);
  if (!request) return refusal_of(request);
  if (!request->offer) return refuse(Refusal::not_called);

  release(at, {request->offer->table_id, request->offer->seat}, Release::passed);
  return finish(at, request->id);
}

Outcome<SeatChangeView> cancel_seat_change(Context& at, const CancelSeatChange& command) {
  const auto request = pending(at, command.request_id);
  if (!request) return refusal_of(request);

  at.record(SeatChangeMarked{request->id, request->player_id, RequestStatus::cancelled});
  return finish(at, request->id);
}

}  // namespace baize::cash
