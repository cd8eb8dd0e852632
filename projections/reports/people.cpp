#include <algorithm>
#include <map>
#include <numeric>

#include "projections/players/players.h"
#include "projections/reports/days.h"
#include "projections/reports/reports.h"
#include "projections/waitlist/lists.h"

namespace baize::reports {
namespace {

using waitlist::Status;

struct Line {
  WaitingRow row;
  std::vector<std::int64_t> seconds_waited;

  void add(const waitlist::Entry& entry) {
    ++row.joined;
    if (entry.status == Status::expired) ++row.expired;
    if (entry.status == Status::removed) ++row.removed;
    if (entry.status != Status::seated) return;
    ++row.seated;
    seconds_waited.push_back(
        in_seconds(entry.called_at.value_or(*entry.ended_at) - entry.joined_at));
  }

  WaitingRow summary() {
    if (row.seated == 0) return row;
    std::ranges::sort(seconds_waited);
    const auto& waits = seconds_waited;
    row.average_minutes = std::reduce(waits.begin(), waits.end()) / row.seated / 60;
    row.median_minutes = (waits[(waits.size() - 1) / 2] + waits[waits.size() / 2]) / 2 / 60;
    row.longest_minutes = waits.back() / 60;
    return row;
  }
};

struct Regular {
  PlayerRow row;
  std::map<WaitlistId, std::int64_t> minutes_by_game;

  /// In the order of their days.
  void add(const cash::Session& session, Instant now) {
    const auto played = in_minutes(session.ended_at.value_or(now) - session.started_at);
    if (row.sessions++ == 0 || row.last_played != session.day) ++row.days;
    row.last_played = session.day;
    row.minutes += played;
    row.buyin_total += cash::buyin_total(session);
    minutes_by_game[session.waitlist_id] += played;
  }

  PlayerRow summary(const RowSource& rows, PlayerId id) {
    const auto longest =
        *std::ranges::max_element(minutes_by_game, {}, [](auto game) { return game.second; });
    row.player_id = id;
    row.name = players::get_player(rows, id).name;
    row.average_minutes = row.minutes / row.sessions;
    row.favourite_game = waitlist::game_of(rows, longest.first);
    return row;
  }
};

}  // namespace

Outcome<WaitingReport> report_waiting(const Reading& at, const ReportWaiting& query) {
  const auto days = days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);

  std::map<WaitlistId, Line> lines;
  for (const auto* listed : days->scan<waitlist::EntryOn>(at.rows, at.venue_id)) {
    const auto& entry = at.rows.get<waitlist::Entry>(listed->entry_id);
    lines[entry.waitlist_id].add(entry);
  }
  WaitingReport report{days->from, days->to};
  for (auto& [list, line] : lines) {
    report.rows.emplace_back(line.summary()).game = waitlist::game_of(at.rows, list);
  }
  std::ranges::stable_sort(report.rows, {}, &WaitingRow::game);
  return report;
}

Outcome<PlayersReport> report_players(const Reading& at, const ReportPlayers& query) {
  const auto days = days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);

  std::map<PlayerId, Regular> regulars;
  for (const auto* listed : days->scan<cash::SessionOn>(at.rows, at.venue_id)) {
    const auto& session = at.rows.get<cash::Session>(listed->session_id);
    regulars[players::get_player(at.rows, session.player_id).id].add(session, at.now);
  }

  PlayersReport report{days->from, days->to, std::ssize(regulars)};
  std::int64_t played = 0;
  Money bought;
  for (auto& [id, regular] : regulars) {
    const PlayerRow& row = report.rows.emplace_back(regular.summary(at.rows, id));
    report.sessions += row.sessions;
    played += row.minutes;
    bought += row.buyin_total;
  }
  if (report.sessions == 0) return report;
  report.average_minutes = played / report.sessions;
  report.average_buyin = scale(bought, 1, report.sessions, Rounding::half_even);
  std::ranges::stable_sort(report.rows, std::greater{}, [](const PlayerRow& row) {
    return std::tuple(row.days, row.sessions, row.minutes);
  });
  cut_to_page(report.rows, query.limit);
  return report;
}

}  // namespace baize::reports
