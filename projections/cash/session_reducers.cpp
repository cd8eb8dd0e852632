// A player's stay, from sitting down to leaving.

#include <algorithm>

#include "projections/cash/floor.h"
#include "projections/cash/session_change.h"
#include "projections/cash/usage.h"

namespace baize::cash {
namespace {

void tally(Rows& rows, const Session& session, int sign) {
  const auto signed_amount = [sign](Money amount) { return sign > 0 ? amount : -amount; };
  auto& record = rows.edit_or_add(Record{session.player_id, session.waitlist_id});
  record.sessions += sign;
  record.minutes += sign * in_minutes(*session.ended_at - session.started_at);
  record.buyins += signed_amount(buyin_total(session));
  if (!session.cashout) return;
  record.cashouts += signed_amount(*session.cashout);
  record.net += signed_amount(*session.cashout - buyin_total(session));
}

void occupy(Rows& rows, const Session& session, bool is_there) {
  const auto id = is_there ? std::optional(session.id) : std::nullopt;
  rows.edit<CashTable>(session.table_id).seats.at(session.seat - 1) = {id};
  rows.edit_or_add(Presence{session.player_id}).session_id = id;

  const auto time = [&](Timer rule, std::optional<Instant> due) {
    if (due && is_there) rows.put(Deadline{*due, rule, id_cast(session.id), session.venue_id});
    if (due && !is_there) rows.erase<Deadline>(*due, rule, id_cast(session.id));
  };
  time(time_runs_out, session.paid_until);
  if (session.absence && !session.absence->too_long) {
    time(absence_grows_long, session.absence->limit);
  }
}

WaitlistId game_at(const RowSource& rows, CashTableId table) {
  return *rows.get<CashTable>(table).setup.waitlist_id;
}

}  // namespace

void account_for(Rows& rows, const Session& session, int sign) {
  if (is_live(session)) return occupy(rows, session, sign > 0);
  if (!session.voided) tally(rows, session, sign);
}

void reduce(Rows& rows, const Stamp& stamp, const PlayerSat& event) {
  const auto& session = rows.put(Session{.id = event.session_id,
                                         .venue_id = stamp.venue_id,
                                         .player_id = event.player_id,
                                         .table_id = event.table_id,
                                         .seat = event.seat,
                                         .waitlist_id = game_at(rows, event.table_id),
                                         .seniority = {stamp.at, stamp.position},
                                         .started_at = stamp.at,
                                         .day = stamp.day,
                                         .notes = event.notes});
  rows.put(SessionOn{stamp.venue_id, stamp.day, session.id});
  rows.put(SessionOf{session.player_id, session.id});
  account_for(rows, session, 1);
  meter(rows, stamp, event.table_id);
}

void reduce(Rows& rows, const Stamp& stamp, const PlayerMoved& event) {
  change_session(rows, event.session_id, [&](Session& session) {
    session.table_id = event.table_id;
    session.seat = event.seat;
    session.waitlist_id = game_at(rows, event.table_id);
    session.seniority = event.seniority;
  });
  meter(rows, stamp, event.from_table_id);
  meter(rows, stamp, event.table_id);
}

void reduce(Rows& rows, const Stamp& stamp, const PlayerStood& event) {
  change_session(rows, event.session_id, [&](Session& session) { session.ended_at = stamp.at; });
  meter(rows, stamp, event.table_id);
}

void reduce(Rows& rows, const Stamp& stamp, const SessionResumed& event) {
  change_session(rows, event.session_id, [](Session& session) { session.ended_at.reset(); });
  meter(rows, stamp, event.table_id);
}

void reduce(Rows& rows, const Stamp& stamp, const SessionVoided& event) {
  change_session(rows, event.session_id, [&](Session& session) {
    session.ended_at = stamp.at;
    session.voided = true;
    rows.erase<SessionOn>(session.venue_id, session.day, session.id);
    rows.erase<SessionOf>(session.player_id, session.id);
  });
  meter(rows, stamp, event.table_id);
}

void reduce(Rows& rows, const Stamp&, const PlayerAway& event) {
  change_session(rows, event.session_id,
                 [&](Session& session) { session.absence = event.absence; });
}

void reduce(Rows& rows, const Stamp&, const PlayerBack& event) {
  change_session(rows, event.session_id, [](Session& session) { session.absence.reset(); });
}

void reduce(Rows& rows, const Stamp&, const AwayTooLong& event) {
  change_session(rows, event.session_id,
                 [](Session& session) { session.absence->too_long = true; });
}

// It is there for the auditor.
void reduce(Rows&, const Stamp&, const RuleOverridden&) {}

void reduce(Rows& rows, const Stamp& stamp, const SeatChangeRequested& event) {
  rows.put(SeatChange{event.request_id, event.session_id, event.player_id, event.table_id,
                      event.requested_seat, event.reason, RequestStatus::pending, stamp.at});
  reduce(rows, stamp, SeatChangeMarked{event.request_id, event.player_id, RequestStatus::pending});
}

void reduce(Rows& rows, const Stamp& stamp, const SeatChangeMarked& event) {
  auto& request = rows.edit<SeatChange>(event.request_id);
  request.status = event.status;
  request.fulfilled_at =
      event.status == RequestStatus::fulfilled ? std::optional(stamp.at) : std::nullopt;

  const bool pending = event.status == RequestStatus::pending;
  rows.edit<Session>(request.session_id).request_id =
      pending ? std::optional(request.id) : std::nullopt;
  auto& queue = rows.edit<Floor>(stamp.venue_id).request_ids;
  std::erase(queue, request.id);
  if (pending) queue.insert(std::ranges::upper_bound(queue, request.id), request.id);
}

void reduce(Rows& rows, const Stamp&, const PreferencesChanged& event) {
  rows.put(Preferences{event.player_id, event.preferred_games, event.preferred_stakes});
}

}  // namespace baize::cash
