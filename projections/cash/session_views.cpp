#include <algorithm>
#include <map>

#include "projections/cash/views.h"
#include "projections/players/players.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"

namespace baize::cash {
namespace {

using Sessions = std::vector<const Session*>;

void sort_newest_first(Sessions& sessions) {
  std::ranges::sort(sessions, std::greater{}, &Session::id);
}

Sessions in_play(const Reading& at) {
  Sessions sessions;
  for (const CashTable* table : tables_of(at)) {
    std::ranges::copy(sessions_at(at.rows, *table), std::back_inserter(sessions));
  }
  sort_newest_first(sessions);
  return sessions;
}

Sessions of_the_venue(const Reading& at, std::optional<SessionId> before, std::size_t limit) {
  auto range = under<SessionOn>(at.venue_id).reversed();
  if (before) range = range.below(at.venue_id, at.rows.get<Session>(*before).day, *before);
  Sessions sessions;
  for (const SessionOn* listed : at.rows.scan(range, limit)) {
    sessions.push_back(&at.rows.get<Session>(listed->session_id));
  }
  return sessions;
}

}  // namespace

SessionView view_of(const RowSource& rows, const Session& session) {
  const auto& list = rows.get<waitlist::Waitlist>(session.waitlist_id);
  SessionView view{.id = session.id,
                   .player_id = session.player_id,
                   .name = players::get_player(rows, session.player_id).name,
                   .table_id = session.table_id,
                   .table_number = rows.get<CashTable>(session.table_id).setup.table_number,
                   .seat_number = session.seat,
                   .game = waitlist::game_of(rows, list.id),
                   .game_type_id = list.game_type_id,
                   .stakes = list.stakes,
                   .started_at = session.started_at,
                   .ended_at = session.ended_at,
                   .buyin_total = buyin_total(session),
                   .buyins = session.buyins,
                   .cashout_amount = session.cashout,
                   .cashout_slip_id = session.cashout_slip_id,
                   .time_charged = session.time_charged,
                   .voided = session.voided,
                   .notes = session.notes};
  if (session.ended_at) view.duration_minutes = in_minutes(*session.ended_at - session.started_at);
  return view;
}

Sessions sessions_of(const RowSource& rows, PlayerId player, std::optional<SessionId> before,
                     std::size_t limit) {
  Sessions sessions;
  for (const auto* listed :
       players::newest_of(rows, players::get_player(rows, player), &SessionOf::session_id, before,
                          static_cast<std::int64_t>(limit))) {
    sessions.push_back(&rows.get<Session>(listed->session_id));
  }
  return sessions;
}

Outcome<SessionView> show_session(const Reading& at, const ShowSession& query) {
  const auto session = find_session(at, query.session_id);
  if (!session) return refusal_of(session);
  SessionView view = view_of(at.rows, **session);
  if (!query.viewer_id) return view;

  if (players::get_player(at.rows, view.player_id).id != query.viewer_id) {
    return not_found("session_id");
  }
  view.notes.reset();
  return view;
}

Outcome<SessionPage> list_sessions(const Reading& at, const ListSessions& query) {
  const auto* player = query.player_id ? players::find_player(at.rows, *query.player_id) : nullptr;
  if (query.player_id && !player) return not_found("player_id");
  if (query.before && !at.rows.find<Session>(*query.before)) return not_found("before");

  SessionPage page;
  Sessions sessions;
  if (query.active) {
    sessions = in_play(at);
    if (player) std::erase_if(sessions, [&](auto* one) { return one->player_id != player->id; });
  } else {
    sessions = player ? sessions_of(at.rows, player->id, query.before, query.limit + 1)
                      : of_the_venue(at, query.before, query.limit + 1);
    if (cut_to_page(sessions, query.limit)) page.next = sessions.back()->id;
  }
  for (const Session* session : sessions) {
    if (session->venue_id == at.venue_id) page.sessions.push_back(view_of(at.rows, *session));
  }
  return page;
}

Outcome<Profile> show_profile(const Reading& at, const ShowProfile& query) {
  const auto* player = players::find_player(at.rows, query.player_id);
  if (!player) return not_found("player_id");

  Profile profile{player->id};
  std::map<GameTypeId, std::int64_t> minutes_by_type;
  for (const PlayerId id : players::ids_of(*player)) {
    for (const Record* record : at.rows.scan(under<Record>(id), no_limit)) {
      if (record->sessions == 0) continue;
      profile.sessions += record->sessions;
      profile.minutes += record->minutes;
      profile.buyin_total += record->buyins;
      profile.cashout_total += record->cashouts;
      profile.net += record->net;
      const auto& list = at.rows.get<waitlist::Waitlist>(record->waitlist_id);
      minutes_by_type[list.game_type_id] += record->minutes;
    }
    if (const auto* preferences = at.rows.find<Preferences>(id)) {
      profile.preferred_games = preferences->preferred_games;
      profile.preferred_stakes = preferences->preferred_stakes;
    }
  }
  if (profile.sessions == 0) return profile;
  profile.average_minutes = profile.minutes / profile.sessions;
  const auto longest =
      *std::ranges::max_element(minutes_by_type, {}, [](auto type) { return type.second; });
  profile.favourite_game = spread::game_type(at.rows, longest.first).name;
  return profile;
}

}  // namespace baize::cash
