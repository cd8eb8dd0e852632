#include <map>

#include "events/postings.h"
#include "gateway/core/office/office.h"

namespace baize::core {
namespace {

using office::RevenueRow;

constexpr int usual_days = 7;

int days_back(const reports::Days& days, std::optional<office::Comparison> compare) {
  switch (compare.value_or(office::Comparison::period)) {
    case office::Comparison::week:
      return 7;
    case office::Comparison::month:
      return 28;
    case office::Comparison::year:
      return 364;
    case office::Comparison::period:
      break;
  }
  return days.to.number - days.from.number + 1;
}

/// Cash that was merely put in a drawer is no sale.
std::vector<std::string> revenue_ledgers() {
  std::vector<std::string> names;
  for (const Choice& choice : Ledger_choices.values) {
    const auto ledger = static_cast<Ledger>(choice.value);
    if (type_of(ledger) == AccountType::revenue && ledger != Ledger::till_paid_in)
      names.push_back(name_of(Account{ledger}));
  }
  return names;
}

template <class Figures>
void work_out_growth(Figures& figures) {
  const Money before = figures.earlier_like_for_like;
  if (!before.is_positive()) return;
  figures.growth =
      Rate{scale(figures.like_for_like - before, Rate::whole, before.minor(), Rounding::half_even)
               .minor()};
}

/// Each of the days lies beside the one that it is compared with.
constexpr auto by_venue = R"(
  WITH runs (back) AS (VALUES (0), ($4)),
  daily AS (
    SELECT venue_id, currency, day + back AS day,
      -sum(amount) FILTER (WHERE back = 0) AS revenue,
      -sum(amount) FILTER (WHERE back > 0) AS earlier,
      -sum(amount) FILTER (WHERE back = 0 AND ledger IN ('cash:rake', 'feed:rake')) AS rake,
      -sum(amount) FILTER (WHERE back > 0 AND ledger IN ('cash:rake', 'feed:rake')) AS earlier_rake,
      -sum(amount) FILTER (WHERE back = 0 AND ledger = 'invoice:table_time') AS table_time,
      -sum(amount) FILTER (WHERE back = 0 AND ledger = 'invoice:sales') AS sales,
      -sum(amount) FILTER (WHERE back = 0 AND ledger = 'tournament:fees') AS fees
    FROM runs JOIN baize.daily_totals ON day BETWEEN $2 - back AND $3 - back
    WHERE store_id IN (SELECT id FROM baize_core.stores WHERE organisation_id = $1) AND ledger = ANY ($5)
    GROUP BY 1, 2, 3)
  SELECT venue_id, code, name, tables, coalesce(daily.currency, venues.currency) AS currency,
    sum(revenue)::bigint AS revenue, sum(rake)::bigint AS rake, sum(table_time)::bigint AS table_time,
    sum(sales)::bigint AS sales, sum(fees)::bigint AS fees, count(revenue) AS days,
    sum(earlier)::bigint AS earlier, sum(earlier_rake)::bigint AS earlier_rake, count(earlier) AS earlier_days,
    sum(revenue) FILTER (WHERE earlier IS NOT NULL)::bigint AS alike,
    sum(earlier) FILTER (WHERE revenue IS NOT NULL)::bigint AS earlier_alike
  FROM baize.venues LEFT JOIN daily USING (venue_id)
  WHERE organisation_id = $1 GROUP BY 1, 2, 3, 4, 5 ORDER BY code, 5)";

RevenueRow revenue_in(const pg::Row& row) {
  RevenueRow venue{.venue_id = row["venue_id"].id<VenueId>(),
                   .code = row["code"].text(),
                   .name = row["name"].text(),
                   .currency = row["currency"].text(),
                   .revenue = row["revenue"].money(),
                   .rake = row["rake"].money(),
                   .table_time = row["table_time"].money(),
                   .sales = row["sales"].money(),
                   .tournament_fees = row["fees"].money(),
                   .days = row["days"].number(),
                   .earlier_revenue = row["earlier"].money(),
                   .earlier_rake = row["earlier_rake"].money(),
                   .earlier_days = row["earlier_days"].number(),
                   .like_for_like = row["alike"].money(),
                   .earlier_like_for_like = row["earlier_alike"].money()};
  const auto each = [&](std::int64_t count) {
    return count > 0 ? std::optional(scale(venue.revenue, 1, count, Rounding::half_even))
                     : std::nullopt;
  };
  venue.per_day = each(venue.days);
  venue.per_table_day = each(venue.days * row["tables"].number());
  work_out_growth(venue);
  return venue;
}

}  // namespace

Outcome<reports::Days> days_for(Visit& at, std::optional<Day> from, std::optional<Day> to) {
  const Instant now = at.database.get("SELECT now()")["now"].instant();
  std::optional<Day> today;
  for (const pg::Row& row : at.database.run(
           "SELECT DISTINCT zone, day_starts_at FROM baize.venues WHERE organisation_id = $1",
           at.organisation())) {
    if (const std::string zone = row["zone"].text(); is_zone(zone))
      today = std::max<std::optional<Day>>(
          today, business_day(now, zone, minutes(row["day_starts_at"].number())));
  }
  const Day last = to.value_or(std::max(today.value_or(utc_day(now)), from.value_or(Day{})));
  return reports::days_between(from.value_or(last - (usual_days - 1)), last);
}

Outcome<office::Revenue> report_revenue(Visit& at, const office::ReportRevenue& request) {
  const auto days = days_for(at, request.from, request.to);
  if (!days) return refusal_of(days);
  const int back = days_back(*days, request.compare);
  office::Revenue report{days->from, days->to, days->from - back, days->to - back};

  std::map<std::string, office::RevenueTotal> totals;
  for (const pg::Row& row : at.database.run(by_venue, at.organisation(), days->from, days->to, back,
                                            revenue_ledgers())) {
    const RevenueRow& venue = report.rows.emplace_back(revenue_in(row));
    auto& total = totals[venue.currency];
    total = {venue.currency,
             total.revenue + venue.revenue,
             total.rake + venue.rake,
             total.earlier_revenue + venue.earlier_revenue,
             total.earlier_rake + venue.earlier_rake,
             total.like_for_like + venue.like_for_like,
             total.earlier_like_for_like + venue.earlier_like_for_like};
  }
  for (const auto& [currency, total] : totals) work_out_growth(report.totals.emplace_back(total));
  return report;
}

}  // namespace baize::core
