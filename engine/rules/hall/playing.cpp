#include <algorithm>

#include "engine/rules/hall/rules.h"
#include "engine/rules/players/rules.h"
#include "projections/hall/hall.h"
#include "projections/players/players.h"
#include "schemas/organisation.h"

namespace baize::hall {
namespace {

constexpr std::int64_t most_pauses = 200;
constexpr std::int64_t most_players = 20;
constexpr std::int64_t most_packages_sold = 50;

Outcome<PlayerId> welcome(const Reading& at, PlayerId id) {
  const auto* player = players::find_player(at.rows, id);
  if (!player) return not_found("player_id");
  return players::may_play(at, id).map([&] { return player->id; });
}

Outcome<void> sell(Context& at, HallSessionId session, HallTableId table, PackageId id) {
  const auto* package = at.rows.find<Package>(at.venue_id, id);
  if (!package) return not_found("package_id");
  const bool is_for_table =
      package->table_ids.empty() || std::ranges::count(package->table_ids, table) > 0;
  if (!package->is_active || !is_for_table)
    return refuse(Refusal::not_for_sale, {.field = "package_id"});

  PackageSold sold{session, table, package->name, *package};
  sold.package.table_ids.clear();
  at.record(std::move(sold));
  return {};
}

/// Runs `change` on a session that is in play, and gives the session as it then is.
template <class Change>
Outcome<SessionView> in_play(Context& at, HallSessionId id, Change change) {
  return live_session(at, id).and_then(change).and_then([&] { return show_session(at, {id}); });
}

}  // namespace

Outcome<Session> live_session(const Reading& at, HallSessionId id) {
  const auto session = find_session(at, id);
  if (!session) return refusal_of(session);
  if ((*session)->stopped_at) return refuse(Refusal::session_stopped);
  return **session;
}

Outcome<const HallTable*> free_table(const Reading& at, HallTableId id) {
  auto table = find_table(at, id);
  if (table && (*table)->status != TableStatus::available)
    return refuse(Refusal::table_not_available);
  return table;
}

Outcome<TableView> start(Context& at, const Start& command) {
  const auto table = free_table(at, command.table_id);
  if (!table) return refusal_of(table);
  std::optional<PlayerId> member;
  if (command.player_id) {
    const auto player = welcome(at, *command.player_id);
    if (!player) return refusal_of(player);
    member = *player;
  }

  const auto id = at.new_id<HallSessionId>();
  at.record(SessionStarted{id, command.table_id, tariff_of(at.rows, **table),
                           at.rows.get<organisation::Venue>(at.venue_id).zone, member});
  if (command.package_id) {
    if (const auto sold = sell(at, id, command.table_id, *command.package_id); !sold)
      return refusal_of(sold);
  }
  return show_table(at, {command.table_id});
}

Outcome<SessionView> pause_session(Context& at, const PauseSession& command) {
  return in_play(at, command.session_id, [&](const Session& session) -> Outcome<void> {
    if (is_paused(session)) return refuse(Refusal::session_paused);
    if (std::ssize(session.pauses) >= most_pauses) return limit_reached("pauses", most_pauses);
    at.record(SessionPaused{session.id, session.table_id});
    return {};
  });
}

Outcome<SessionView> resume_session(Context& at, const ResumeSession& command) {
  return in_play(at, command.session_id, [&](const Session& session) -> Outcome<void> {
    if (!is_paused(session)) return refuse(Refusal::session_not_paused);
    at.record(SessionResumed{session.id, session.table_id});
    return {};
  });
}

Outcome<SessionView> transfer_session(Context& at, const Transfer& command) {
  return in_play(at, command.session_id, [&](const Session& session) {
    return free_table(at, command.table_id).map([&](const HallTable* table) {
      at.record(SessionMoved{session.id, session.table_id, table->id});
    });
  });
}

Outcome<SessionView> attach(Context& at, const Attach& command) {
  return in_play(at, command.session_id, [&](const Session& session) -> Outcome<void> {
    if (session.player_id) return refuse(Refusal::member_already_attached);
    return welcome(at, command.player_id).map([&](PlayerId player) {
      at.record(MemberAttached{session.id, session.table_id, player});
    });
  });
}

Outcome<SessionView> add_player(Context& at, const AddPlayer& command) {
  return in_play(at, command.session_id, [&](const Session& session) -> Outcome<void> {
    const auto player = welcome(at, command.player_id);
    if (!player) return refusal_of(player);
    if (session.player_id == *player || std::ranges::count(session.player_ids, *player) > 0) {
      return refuse(Refusal::player_already_in_session);
    }
    if (std::ssize(session.player_ids) >= most_players)
      return limit_reached("players", most_players);
    at.record(PlayerAdded{session.id, session.table_id, *player});
    return {};
  });
}

Outcome<SessionView> remove_player(Context& at, const RemovePlayer& command) {
  return in_play(at, command.session_id, [&](const Session& session) -> Outcome<void> {
    if (std::ranges::count(session.player_ids, command.player_id) == 0)
      return not_found("player_id");
    at.record(PlayerRemoved{session.id, session.table_id, command.player_id});
    return {};
  });
}

Outcome<SessionView> sell_package(Context& at, const SellPackage& command) {
  return in_play(at, command.session_id, [&](const Session& session) -> Outcome<void> {
    if (!is_countdown(session)) return refuse(Refusal::not_a_countdown);
    if (std::ssize(session.packages) >= most_packages_sold)
      return limit_reached("packages", most_packages_sold);
    return sell(at, session.id, session.table_id, command.package_id);
  });
}

Outcome<SessionView> start_meter(Context& at, const StartMeter& command) {
  return in_play(at, command.session_id, [&](const Session& session) -> Outcome<void> {
    if (!is_countdown(session)) return refuse(Refusal::not_a_countdown);
    if (view_of(at, session).seconds_left > 0) return refuse(Refusal::time_not_used_up);
    at.record(MeterStarted{session.id, session.table_id});
    return {};
  });
}

void run_out(Context& at, AnyId session) {
  const auto& countdown = at.rows.get<Session>(id_cast<HallSessionId>(session));
  at.record(CountdownRanOut{countdown.id, countdown.table_id});
}

Outcome<void> part_with(Context& at, PlayerId player, bool /*forfeit*/) {
  for (const HallTable* table : at.rows.scan(under<HallTable>(), no_limit)) {
    if (!table->session_id) continue;
    const auto& session = at.rows.get<Session>(*table->session_id);
    if (session.player_id == player || std::ranges::count(session.player_ids, player) > 0) {
      return refuse(Refusal::player_on_the_floor);
    }
  }
  return {};
}

}  // namespace baize::hall
