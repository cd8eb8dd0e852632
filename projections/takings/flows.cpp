// Reports of what came in and went out over some days.

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "events/text.h"
#include "projections/invoice/invoices.h"
#include "projections/players/players.h"
#include "projections/reports/days.h"
#include "projections/staff/staff.h"
#include "projections/takings/reports.h"
#include "projections/takings/totals.h"
#include "schemas/organisation.h"

namespace baize::takings {
namespace {

using reports::Days;

/// A page of sources looks at no more than this many, whatever its filter lets through.
constexpr std::size_t most_examined = 100'000;

AnyId id_of(std::int64_t key) { return {static_cast<std::uint64_t>(key)}; }

std::string staff_name(const Reading& at, std::int64_t key) {
  if (key == old_till) return "Old till";
  return staff::label_actor(at.rows, at.secrets, id_of(key)).value_or("");
}

/// A member's key is their id, so that it leads to them.
std::string key_text(Measure measure, std::int64_t key) {
  return measure == Measure::spend ? to_text(id_of(key)) : std::to_string(key);
}

std::optional<std::int64_t> parse_key(Measure measure, std::string_view text) {
  if (measure != Measure::spend) return parse_integer(text);
  const auto id = parse_id(text);
  return id ? std::optional(key_of(*id)) : std::nullopt;
}

/// The day's period, cut to the report's own days.
Days period_around(Day day, Grouping grouping, const Days& days) {
  Days period{day, day};
  if (grouping == Grouping::week) period = {monday_of(day), monday_of(day) + 6};
  if (grouping == Grouping::month) period = {first_of_month(day), last_of_month(day)};
  return {std::max(period.from, days.from), std::min(period.to, days.to)};
}

Row& operator+=(Row& row, const Total& total) {
  row.amount += total.amount;
  row.count += total.count;
  return row;
}

template <class Key>
RevenueReport report_of(Measure measure, const std::map<Key, Row>& groups) {
  RevenueReport report{measure};
  for (const auto& [key, row] : groups) report.total += report.rows.emplace_back(row).amount;
  return report;
}

/// The largest first.
template <class Label>
RevenueReport by_key(const Reading& at, const Days& days, Measure measure, Label label) {
  std::map<std::int64_t, Row> groups;
  for (const Total* total : days.scan<Total>(at.rows, at.venue_id, measure)) {
    const auto key =
        measure == Measure::spend
            ? key_of(players::get_player(at.rows, id_cast<PlayerId>(id_of(total->key))).id)
            : total->key;
    groups[key] += *total;
  }
  for (auto& [key, row] : groups) {
    row = {label(key), row.amount, row.count, days.from, days.to, key_text(measure, key)};
  }
  RevenueReport report = report_of(measure, groups);
  std::ranges::stable_sort(report.rows, std::greater{}, &Row::amount);
  return report;
}

bool has_key(const Reading& at, const Source& source, std::int64_t key) {
  if (source.measure != Measure::spend) return source.key == key;
  return key_of(players::get_player(at.rows, id_cast<PlayerId>(id_of(source.key))).id) == key;
}

/// A source's day, position and key.
Outcome<Range<Source>> range_after(Range<Source> range, Measure measure, std::string_view cursor) {
  const auto parts = split(cursor, '_');
  const auto day = parse_day(parts.front());
  if (parts.size() != 3 || !day || !parse_integer(parts[1]) || !parse_integer(parts[2])) {
    return invalid("after", Cause::not_allowed);
  }
  return range.above(measure, *day, *parse_integer(parts[1]), *parse_integer(parts[2]));
}

}  // namespace

Outcome<RevenueReport> report_revenue(const Reading& at, const ReportRevenue& query) {
  const auto days = reports::days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);
  const Grouping grouping = query.group_by.value_or(Grouping::day);
  if (grouping == Grouping::staff) {
    return by_key(at, *days, Measure::revenue,
                  [&](std::int64_t key) { return staff_name(at, key); });
  }
  if (grouping == Grouping::tender) {
    return by_key(at, *days, Measure::tenders, [](std::int64_t key) {
      return std::string(name_of(static_cast<terms::Method>(key)));
    });
  }

  std::map<Day, Row> groups;
  for (Day day = days->from; day <= days->to; day = day + 1) {
    const Days period = period_around(day, grouping, *days);
    groups[period.from] = {.label = to_text(period.from), .from = period.from, .to = period.to};
  }
  for (const Total* total : days->scan<Total>(at.rows, at.venue_id, Measure::revenue)) {
    groups[period_around(total->day, grouping, *days).from] += *total;
  }
  return report_of(Measure::revenue, groups);
}

Outcome<RevenueReport> report_venues(const Reading& at, const ReportVenues& query) {
  const auto days = reports::days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);
  std::map<VenueId, Row> groups;
  for (const auto* venue : at.rows.scan(under<organisation::Venue>(), no_limit)) {
    Row& row = groups[venue->id] = {venue->name, {}, 0, days->from, days->to, to_text(venue->id)};
    for (const Total* total : days->scan<Total>(at.rows, venue->id, Measure::revenue))
      row += *total;
  }
  return report_of(Measure::revenue, groups);
}

Outcome<RevenueReport> report_spenders(const Reading& at, const ReportSpenders& query) {
  return reports::days_of(at, query.from, query.to).map([&](const Days& days) {
    RevenueReport report = by_key(at, days, Measure::spend, [&](std::int64_t key) {
      return players::label_player(at.rows, at.secrets, id_of(key)).value();
    });
    cut_to_page(report.rows, query.limit);
    return report;
  });
}

Outcome<ExceptionsReport> report_exceptions(const Reading& at, const ReportExceptions& query) {
  const auto days = reports::days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);
  std::map<std::int64_t, ExceptionRow> people;
  const auto add_up = [&](Measure measure, auto count, auto amount) {
    for (const Total* total : days->scan<Total>(at.rows, at.venue_id, measure)) {
      people[total->key].*count += total->count;
      people[total->key].*amount += total->amount;
    }
  };
  add_up(Measure::voids, &ExceptionRow::voids, &ExceptionRow::voided);
  add_up(Measure::comps, &ExceptionRow::comps, &ExceptionRow::comped);
  add_up(Measure::refunds, &ExceptionRow::refunds, &ExceptionRow::refunded);
  add_up(Measure::discounts, &ExceptionRow::discounts, &ExceptionRow::discounted);
  add_up(Measure::corrections, &ExceptionRow::corrections, &ExceptionRow::corrected);

  ExceptionsReport report{days->from, days->to};
  for (auto& [key, row] : people) {
    row.staff = staff_name(at, key);
    row.key = std::to_string(key);
    report.rows.push_back(row);
  }
  std::ranges::stable_sort(report.rows, std::greater{}, [](const ExceptionRow& row) {
    return row.voided + row.comped + row.refunded + row.discounted + row.corrected;
  });
  return report;
}

Outcome<TaxReport> report_tax(const Reading& at, const ReportTax& query) {
  const auto days = reports::days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);
  const Grouping grouping = query.group_by.value_or(Grouping::month);
  if (grouping > Grouping::month) return invalid("group_by", Cause::not_allowed);

  std::map<std::pair<Day, std::int64_t>, TaxRow> groups;
  for (const Total* total : days->scan<Total>(at.rows, at.venue_id, Measure::tax)) {
    const Days period = period_around(total->day, grouping, *days);
    TaxRow& row = groups[{period.from, total->key}];
    row = {period.from,
           period.to,
           Rate{total->key},
           row.taxable + total->taxable,
           row.tax + total->amount,
           std::to_string(total->key)};
  }
  TaxReport report;
  for (const auto& [key, row] : groups) report.total += report.rows.emplace_back(row).tax;
  return report;
}

Outcome<SourcesReport> list_sources(const Reading& at, const ListSources& query) {
  const auto days = reports::days_of(at, query.from, query.to);
  if (!days) return refusal_of(days);
  const auto key = query.key ? parse_key(query.measure, *query.key) : std::nullopt;
  if (query.key && !key) return invalid("key", Cause::not_allowed);
  const auto whole = days->range<Source>(query.measure);
  const auto range = query.after ? range_after(whole, query.measure, *query.after) : whole;
  if (!range) return refusal_of(range);

  SourcesReport page;
  const auto keys = at.rows.keys(Source::schema, range->keys, most_examined);
  for (const RowKey& row : keys) {
    const auto& source = *static_cast<const Source*>(at.rows.lookup(Source::schema, row));
    if (source.venue_id == at.venue_id && (!key || has_key(at, source, *key))) {
      const AnyId invoice = id_cast(source.invoice_id.value_or(InvoiceId{}));
      page.rows.push_back({source.position, source.at, source.amount,
                           staff_name(at, key_of(source.actor_id)), source.invoice_id,
                           invoice::label_invoice(at.rows, at.secrets, invoice)});
    }
    const bool is_last = row == keys.back();
    if (is_last ? keys.size() == most_examined : std::ssize(page.rows) == query.limit) {
      page.next = fmt::format("{}_{}_{}", to_text(source.day), source.position, source.key);
      break;
    }
  }
  return page;
}

}  // namespace baize::takings
