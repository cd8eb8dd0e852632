#include "projections/rakeback/rakeback.h"

#include <algorithm>

#include "projections/players/players.h"

namespace baize::rakeback {

void reduce(Rows& rows, const Stamp& stamp, const PeriodClosed& event) {
  rows.put(Period{event.period_id, event.terms, event.total, event.players, stamp.at});
  rows.put(PeriodEnding{event.to, event.period_id});
  rows.put(PaidUntil{event.to});
  for (const RowKey& key : rows.keys(LateRake::schema, under<LateRake>().keys, no_limit))
    rows.store(key, {});
}

void reduce(Rows& rows, const Stamp&, const RakebackCounted& event) {
  for (const Earning& earning : event.earnings) {
    Earned& earned = rows.edit_or_add(Earned{earning.period_id, event.player_id});
    earned.rake += earning.rake;
    if (earning.period_id != event.period_id) continue;
    earned.rake_then = earning.rake;
    earned.seat_minutes = earning.seat_minutes;
    earned.earned = earning.amount;
    earned.paid = event.paid;
  }
  for (const PlayerId id : players::ids_of(rows.get<players::Player>(event.player_id))) {
    if (rows.find<Overpaid>(id)) rows.erase<Overpaid>(id);
  }
  if (event.overpaid.is_positive()) rows.put(Overpaid{event.player_id, event.overpaid});
}

const Period* paid_period_of(const RowSource& rows, Day day) {
  const auto* until = rows.find<PaidUntil>();
  if (!until || until->day < day) return nullptr;
  const auto ending = rows.scan(under<PeriodEnding>().above(day - 1), 1);
  const auto& period = rows.get<Period>(ending.front()->period_id);
  return period.terms.from <= day ? &period : nullptr;
}

std::vector<Line> lines_of(const RowSource& rows, RakebackPeriodId period) {
  std::vector<Line> lines;
  for (const Earned* earned : rows.scan(under<Earned>(period), no_limit)) {
    const bool came_only_late =
        earned->rake_then.is_zero() && earned->seat_minutes == 0 && earned->paid.is_zero();
    if (came_only_late) continue;
    const auto& player = players::get_player(rows, earned->player_id);
    lines.push_back({player.id, player.name, earned->rake_then, earned->seat_minutes,
                     earned->earned, earned->paid - earned->earned, earned->paid});
  }
  std::ranges::stable_sort(lines, std::greater{}, &Line::paid);
  return lines;
}

Outcome<PeriodPage> list_periods(const Reading& at, const ListPeriods& query) {
  PeriodPage page{copies(newest<Period>(at.rows, query.before, query.limit + 1))};
  if (cut_to_page(page.periods, query.limit)) page.next = page.periods.back().id;
  return page;
}

Outcome<PeriodReport> report_period(const Reading& at, const ReportPeriod& query) {
  const auto* period = at.rows.find<Period>(query.period_id);
  if (!period) return not_found("period_id");
  return PeriodReport{*period, lines_of(at.rows, period->id)};
}

void audit_periods(Audit& audit) {
  audit.each<Period>(
      [&](const Period& period) { audit.expect({Ledger::promotion_rakeback}, period.total); });
}

}  // namespace baize::rakeback
