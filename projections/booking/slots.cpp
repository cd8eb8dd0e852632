// When a table is spoken for, and when it may be had.

#include <algorithm>

#include "projections/booking/bookings.h"
#include "projections/hall/hall.h"
#include "schemas/organisation.h"

namespace baize::booking {
namespace {

bool overlap(Span one, Span other) { return one.from < other.until && other.from < one.until; }

/// What is left of `open` around the claims, where that is long enough to book.
void add_gaps(std::vector<Span>& gaps, Span open, const std::vector<Span>& claims) {
  const auto add = [&](Instant until) {
    if (until - open.from >= shortest_booking) gaps.push_back({open.from, until});
  };
  for (const Span& claim : claims) {
    if (!overlap(claim, open)) continue;
    add(claim.from);
    open.from = claim.until;
  }
  add(open.until);
}

}  // namespace

Policy policy_of(const Reading& at) {
  const auto* policy = at.rows.find<Policy>(at.venue_id);
  return policy ? *policy
                : Policy{.venue_id = at.venue_id, .opens_at = "00:00", .closes_at = "00:00"};
}

bool is_in_service(const hall::HallTable& table) {
  return table.status != hall::TableStatus::inactive &&
         table.status != hall::TableStatus::maintenance;
}

std::vector<Span> claims_on(const RowSource& rows, HallTableId table, Span within,
                            std::optional<BookingId> except) {
  std::vector<Span> claims;
  const auto claim = [&](BookingId booking, Span span) {
    if (booking != except && overlap(span, within)) claims.push_back(span);
  };
  if (const auto session = rows.get<hall::HallTable>(table).session_id) {
    if (const auto* arrival = rows.find<Arrival>(*session)) {
      const Instant from = rows.get<hall::Session>(*session).started_at;
      const Instant until = rows.get<Booking>(arrival->booking_id).plan.ends_at;
      if (from < until) claim(arrival->booking_id, {from, until});
    }
  }
  const auto near = under<Slot>(table)
                        .above(table, earlier(within.from, longest_booking))
                        .below(table, within.until);
  for (const Slot* slot : rows.scan(near, no_limit))
    claim(slot->booking_id, {slot->starts_at, slot->ends_at});
  std::ranges::sort(claims, {}, &Span::from);
  return claims;
}

const Slot* next_slot(const RowSource& rows, HallTableId table) {
  const auto first = rows.scan(under<Slot>(table), 1);
  return first.empty() ? nullptr : first.front();
}

std::vector<Span> members_hours(const Reading& at, Span within) {
  const Policy policy = policy_of(at);
  const Duration opens = parse_time_of_day(policy.opens_at).value();
  const Duration closes = parse_time_of_day(policy.closes_at).value();
  if (opens == closes) return {within};

  const std::string& zone = at.rows.get<organisation::Venue>(at.venue_id).zone;
  std::vector<Span> open;
  for (Day date = business_day(within.from, zone, opens);
       start_of(date, zone, opens) < within.until; date = date + 1) {
    const Span hours{
        std::max(within.from, start_of(date, zone, opens)),
        std::min(within.until, start_of(closes < opens ? date + 1 : date, zone, closes))};
    if (hours.from < hours.until) open.push_back(hours);
  }
  return open;
}

Instant offered_from(const Reading& at, const hall::HallTable& table) {
  return table.session_id ? at.now + minutes(policy_of(at).hold_minutes) : at.now;
}

Outcome<Openings> show_openings(const Reading& at, const ShowOpenings& query) {
  const Policy policy = policy_of(at);
  const Day today = day_of(at, at.now);
  const Day day = query.day.value_or(today);
  if (query.booking_id) {
    if (const auto own = find_own(at, *query.booking_id, query.player_id); !own)
      return refusal_of(own);
  }
  const Span whole = span_of(at, day);
  Openings openings{day, whole.from, whole.until};
  if (!policy.members_book || day < today || day.number - today.number > policy.days_ahead)
    return openings;

  const Span reach{whole.from, whole.until + minutes(policy.longest_minutes)};
  const auto hours = members_hours(at, reach);
  for (const hall::HallTable* table : hall::tables_of(at)) {
    if (!is_in_service(*table)) continue;
    const auto claims = claims_on(at.rows, table->id, reach, query.booking_id);
    const Instant earliest = offered_from(at, *table);
    Opening opening{table->id, table->setup.name, table->setup.type};
    for (const Span& open : hours)
      add_gaps(opening.free, {std::max(open.from, earliest), open.until}, claims);
    std::erase_if(opening.free, [&](const Span& gap) { return gap.from >= whole.until; });
    openings.tables.push_back(std::move(opening));
  }
  return openings;
}

}  // namespace baize::booking
