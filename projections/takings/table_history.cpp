#include <algorithm>

#include "projections/hall/hall.h"
#include "projections/players/players.h"
#include "projections/reports/days.h"
#include "projections/takings/reports.h"

namespace baize::takings {
namespace {

bool was_there(const RowSource& rows, const hall::Session& session, PlayerId player) {
  const auto is_them = [&](PlayerId id) { return players::get_player(rows, id).id == player; };
  return (session.player_id && is_them(*session.player_id)) ||
         std::ranges::any_of(session.player_ids, is_them);
}

}  // namespace

Outcome<TableHistory> report_table_history(const Reading& at, const ReportTableHistory& query) {
  const auto days = reports::days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);
  const auto* player = query.player_id ? players::find_player(at.rows, *query.player_id) : nullptr;
  if (query.player_id && !player) return not_found("player_id");

  TableHistory history;
  std::int64_t played = 0;
  auto listed = days->scan<hall::SessionOn>(at.rows, at.venue_id);
  std::ranges::reverse(listed);
  for (const auto* entry : listed) {
    const auto& session = at.rows.get<hall::Session>(entry->session_id);
    if (query.table_id && query.table_id != session.table_id &&
        query.table_id != session.first_table_id)
      continue;
    if (player && !was_there(at.rows, session, player->id)) continue;

    const auto view = view_of(at, session);
    const Money charge = session.forced ? Money{} : view.charge;
    played += view.played_seconds;
    history.charge += charge;
    if (++history.sessions > query.limit) continue;
    history.rows.push_back({view.id, view.table, view.started_at, view.stopped_at, view.status,
                            view.played_seconds / 60, charge, view.player_name, view.invoice_id});
  }
  if (history.sessions > 0) history.average_minutes = played / history.sessions / 60;
  return history;
}

}  // namespace baize::takings
