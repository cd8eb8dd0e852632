#include "projections/hall/hall.h"
#include "projections/takings/totals.h"

namespace baize::hall {
namespace {

/// What a session in play means for its table and its countdown.
void occupy(Rows& rows, const Session& session, bool is_there) {
  if (session.stopped_at) return;
  auto& table = rows.edit<HallTable>(session.table_id);
  table.status = is_there ? TableStatus::occupied : TableStatus::available;
  table.session_id = is_there ? std::optional(session.id) : std::nullopt;

  if (!is_countdown(session) || is_paused(session) || session.ran_out) return;
  const Deadline zero{countdown_end(session), countdown_runs_out, id_cast(session.id),
                      session.venue_id};
  rows.store(zero.own_key(), is_there ? Value::of(zero) : Value{});
}

template <class Event, class Change>
void change(Rows& rows, const Event& event, Change apply) {
  auto& session = rows.edit<Session>(event.session_id);
  occupy(rows, session, false);
  apply(session);
  occupy(rows, session, true);
}

template <class Event>
void stop(Rows& rows, const Stamp& stamp, const Event& event) {
  change(rows, event, [&](Session& session) {
    session.stopped_at = stamp.at;
    session.billed_seconds = event.billed_seconds;
    session.charge = event.charge;
  });
  auto& table = rows.edit<HallTable>(event.table_id);
  table.last_session_id = event.session_id;
  table.was_marked = false;
}

}  // namespace

void reduce(Rows& rows, const Stamp&, const TariffSaved& event) { rows.put(event.tariff); }
void reduce(Rows& rows, const Stamp&, const PackageSaved& event) { rows.put(event.package); }

void reduce(Rows& rows, const Stamp& stamp, const TableSaved& event) {
  if (!rows.find<HallTable>(event.table_id)) {
    rows.edit_or_add(Hall{stamp.venue_id}).table_ids.push_back(event.table_id);
  }
  rows.edit_or_add(HallTable{event.table_id, stamp.venue_id}).setup = event.setup;
}

void reduce(Rows& rows, const Stamp&, const TableMarked& event) {
  auto& table = rows.edit<HallTable>(event.table_id);
  table.status = event.status;
  table.note = event.note;
  table.was_marked = true;
}

void reduce(Rows& rows, const Stamp& stamp, const SessionStarted& event) {
  const auto& session =
      rows.put(Session{.id = event.session_id,
                       .venue_id = stamp.venue_id,
                       .table_id = event.table_id,
                       .first_table_id = event.table_id,
                       .table_type = rows.get<HallTable>(event.table_id).setup.type,
                       .tariff = event.tariff,
                       .time_zone = event.time_zone,
                       .started_at = stamp.at,
                       .day = stamp.day,
                       .player_id = event.player_id,
                       .first_stay = stamp.position,
                       .last_stay = stamp.position});
  rows.put(Stay{event.table_id, stamp.position, session.id});
  rows.put(SessionOn{stamp.venue_id, stamp.day, session.id});
  occupy(rows, session, true);
}

void reduce(Rows& rows, const Stamp& stamp, const SessionPaused& event) {
  change(rows, event, [&](Session& session) { session.pauses.push_back({stamp.at}); });
}

void reduce(Rows& rows, const Stamp& stamp, const SessionResumed& event) {
  change(rows, event, [&](Session& session) { session.pauses.back().until = stamp.at; });
}

void reduce(Rows& rows, const Stamp& stamp, const SessionMoved& event) {
  change(rows, event, [&](Session& session) {
    rows.edit<Stay>(session.table_id, session.last_stay).moved_out_at = stamp.at;
    rows.put(Stay{event.table_id, stamp.position, session.id, stamp.at});
    session.table_id = event.table_id;
    session.last_stay = stamp.position;
  });
}

void reduce(Rows& rows, const Stamp& stamp, const MemberAttached& event) {
  auto& session = rows.edit<Session>(event.session_id);
  session.player_id = event.player_id;
  session.attached_at = stamp.at;
  std::erase(session.player_ids, event.player_id);
}

void reduce(Rows& rows, const Stamp&, const PlayerAdded& event) {
  rows.edit<Session>(event.session_id).player_ids.push_back(event.player_id);
}

void reduce(Rows& rows, const Stamp&, const PlayerRemoved& event) {
  std::erase(rows.edit<Session>(event.session_id).player_ids, event.player_id);
}

void reduce(Rows& rows, const Stamp& stamp, const PackageSold& event) {
  change(rows, event, [&](Session& session) {
    session.packages.push_back({event.package, stamp.at});
    session.ran_out = false;
  });
}

void reduce(Rows& rows, const Stamp&, const CountdownRanOut& event) {
  change(rows, event, [](Session& session) { session.ran_out = true; });
}

void reduce(Rows& rows, const Stamp& stamp, const MeterStarted& event) {
  change(rows, event, [&](Session& session) { session.metered_from = stamp.at; });
}

void reduce(Rows& rows, const Stamp& stamp, const SessionStopped& event) {
  stop(rows, stamp, event);
}

void reduce(Rows& rows, const Stamp& stamp, const SessionForcedToEnd& event) {
  stop(rows, stamp, event);
  rows.edit<Session>(event.session_id).forced = true;
  takings::add_for_staff(rows, stamp, takings::Measure::voids, event.charge);
}

void reduce(Rows& rows, const Stamp&, const SessionReopened& event) {
  change(rows, event, [](Session& session) { session.stopped_at.reset(); });
  rows.edit<HallTable>(event.table_id).last_session_id.reset();
}

void reduce(Rows& rows, const Stamp& stamp, const TimesCorrected& event) {
  takings::add_for_staff(rows, stamp, takings::Measure::corrections, event.forgone);
  change(rows, event, [&](Session& session) {
    rows.erase<SessionOn>(session.venue_id, session.day, session.id);
    rows.put(SessionOn{session.venue_id, event.day, session.id});
    session.day = event.day;
    session.started_at = event.started_at;
    session.stopped_at = event.stopped_at;
    session.billed_seconds = event.billed_seconds;
    session.charge = event.charge;
    session.ran_out = false;
  });
}

}  // namespace baize::hall
