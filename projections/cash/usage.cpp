#include "projections/cash/usage.h"

#include <algorithm>

#include "projections/cash/floor.h"

namespace baize::cash {
namespace {

Instant quarter_of(Instant at) { return {at.micros - (at.micros % minutes(15).micros)}; }

Usage run_on(Usage usage, Instant to) {
  to = std::max(to, usage.at);
  const auto elapsed = in_seconds(to - Instant{}) - in_seconds(usage.at - Instant{});
  usage.seat_seconds += usage.seats * elapsed;
  usage.occupied_seconds += usage.occupied * elapsed;
  usage.at = to;
  usage.quarter = quarter_of(to);
  return usage;
}

Usage usage_at(const RowSource& rows, AnyId holder, Instant boundary, Instant now) {
  const Instant quarter = quarter_of(boundary);
  const auto last = rows.scan(under<Usage>(holder).below(holder, quarter).reversed(), 1);
  return last.empty() ? Usage{} : run_on(*last.front(), std::min(quarter, now));
}

}  // namespace

void meter(Rows& rows, const Stamp& stamp, CashTableId table) {
  const auto& now = rows.get<CashTable>(table);
  const auto* before = rows.find<Meter>(id_cast(table));
  const auto more_seats = std::ssize(now.seats) - (before ? before->usage.seats : 0);
  const auto more_taken = occupied(now) - (before ? before->usage.occupied : 0);
  if (more_seats == 0 && more_taken == 0) return;

  for (const AnyId holder : {id_cast(table), id_cast(now.venue_id)}) {
    Usage& usage = rows.edit_or_add(Meter{holder, {holder}}).usage;
    usage = run_on(usage, stamp.at);
    usage.seats += more_seats;
    usage.occupied += more_taken;
    rows.put(usage);
  }
}

SeatTime seat_time(const RowSource& rows, AnyId holder, Instant from, Instant until, Instant now) {
  const Usage first = usage_at(rows, holder, from, now);
  const Usage last = usage_at(rows, holder, until, now);
  return {last.seat_seconds - first.seat_seconds, last.occupied_seconds - first.occupied_seconds};
}

}  // namespace baize::cash
