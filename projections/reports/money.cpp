#include <map>

#include "projections/players/players.h"
#include "projections/reports/days.h"
#include "projections/reports/reports.h"
#include "projections/spread/spread.h"
#include "projections/waitlist/lists.h"
#include "schemas/cage.h"
#include "schemas/rake.h"

namespace baize::reports {
namespace {

/// A row's place in the order, and its label.
using Heading = std::pair<std::int64_t, std::string>;

Heading heading_of(Day day, Grouping grouping) {
  const Day first = period_of(day, grouping);
  return {first.number, to_text(first)};
}

Heading heading_of(const RowSource& rows, const rake::RakeDay& taken, Grouping grouping) {
  if (is_by_time(grouping)) return heading_of(taken.day, grouping);
  if (grouping == Grouping::game) return {0, waitlist::game_of(rows, taken.waitlist_id)};
  const auto number = rows.get<cash::CashTable>(taken.table_id).setup.table_number;
  return {number, std::to_string(number)};
}

}  // namespace

Outcome<RakeReport> report_rake(const Reading& at, const ReportRake& query) {
  const auto days = days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);
  if (query.table_id && !at.rows.find<cash::CashTable>(*query.table_id)) {
    return not_found("table_id");
  }
  if (query.game_type_id && !spread::find_game_type(at.rows, *query.game_type_id)) {
    return not_found("game_type_id");
  }
  const Grouping grouping = query.group_by.value_or(Grouping::day);

  std::map<Heading, RakeRow> groups;
  for (Day day = days->from; day <= days->to && is_by_time(grouping); day = day + 1) {
    groups[heading_of(day, grouping)] = {};
  }
  for (const auto* taken : days->scan<rake::RakeDay>(at.rows)) {
    const auto& list = at.rows.get<waitlist::Waitlist>(taken->waitlist_id);
    if (list.venue_id != at.venue_id) continue;
    if (query.table_id && query.table_id != taken->table_id) continue;
    if (query.game_type_id && query.game_type_id != list.game_type_id) continue;
    RakeRow& row = groups[heading_of(at.rows, *taken, grouping)];
    row.total_rake += taken->rake;
    row.jackpot_drop += taken->jackpot_drop;
    row.hands_dealt += taken->hands_dealt;
  }

  RakeReport report{days->from, days->to};
  for (const auto& [heading, row] : groups) {
    report.total_rake += row.total_rake;
    report.jackpot_drop += row.jackpot_drop;
    report.hands_dealt += row.hands_dealt;
    report.rows.emplace_back(row).label = heading.second;
  }
  return report;
}

Outcome<LargeCashReport> report_large_cash(const Reading& at, const ReportLargeCash& query) {
  const auto days = days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);

  // By person, so that a merged duplicate's cash counts with its player's.
  std::map<std::pair<Day, PlayerId>, LargeCashRow> people;
  for (const auto* moved : days->scan<cage::CashDay>(at.rows, at.venue_id)) {
    const auto& player = players::get_player(at.rows, moved->player_id);
    const LargeCashRow blank{moved->day, player.id, player.name};
    LargeCashRow& row = people.try_emplace({moved->day, player.id}, blank).first->second;
    row.cash_in += moved->cash_in;
    row.cash_out += moved->cash_out;
  }

  LargeCashReport report{days->from, days->to,
                         query.threshold.value_or(spread::settings_of(at).cash_threshold)};
  for (const auto& [who, row] : people) {
    if (std::max(row.cash_in, row.cash_out) > report.threshold) report.rows.push_back(row);
  }
  return report;
}

}  // namespace baize::reports
