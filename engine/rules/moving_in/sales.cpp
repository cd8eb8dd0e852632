// Another till's sales are revenue on their own days, and nothing more. They are no invoices of
// these books: they take no number, and touch no drawer, shift or stock.

#include <fmt/core.h>

#include <map>
#include <set>

#include "engine/rules/moving_in/effects.h"
#include "engine/rules/moving_in/recognising.h"
#include "engine/rules/moving_in/rules.h"
#include "events/text.h"
#include "projections/moving_in/moving_in.h"
#include "projections/organisation/organisation.h"

namespace baize::moving_in {
namespace {

using organisation::Venue;

/// With the longest descriptions, these still fit in one event.
constexpr std::int64_t most_sale_lines = 1000;

struct SalePlan {
  Instant at;
  Day day;
  std::vector<const SoldLine*> lines;
  Money total;
  Digest handle;
  std::optional<Sale> was;
  Effect effect = Effect::added;

  [[nodiscard]] std::int64_t line() const { return lines.front()->line; }
  [[nodiscard]] const std::string& number() const { return lines.front()->invoice; }
};

/// A time that the clocks had twice is the first, and one that they skipped is when they changed.
Instant moment_of_sale(const Venue& venue, const WrittenTime& time) {
  if (!time.clock) return organisation::start_of(venue, time.day);
  if (time.offset) return Instant{days(time.day.number).micros + *time.clock - *time.offset};
  const bool is_past_midnight =
      time.is_business_day && Duration{*time.clock} < minutes(venue.day_starts_at);
  return start_of(time.day + (is_past_midnight ? 1 : 0), venue.zone, Duration{*time.clock});
}

/// In order of time. An invoice's lines need not be together, and its time is the earliest of them.
std::vector<SalePlan> gather_sales(const Venue& venue, const ImportSales& command) {
  std::vector<SalePlan> plans;
  std::map<std::pair<std::string, Day>, std::size_t> places;
  for (const SoldLine& line : command.lines) {
    const Instant at = moment_of_sale(venue, line.time);
    const Day day = organisation::business_day(venue, at);
    const auto [place, is_new] = places.try_emplace(
        {plain_key(line.invoice), command.daily_numbers ? day : Day{}}, plans.size());
    SalePlan& plan = is_new ? plans.emplace_back(SalePlan{at, day}) : plans[place->second];
    plan.at = std::min(plan.at, at);
    plan.day = std::min(plan.day, day);
    plan.lines.push_back(&line);
    plan.total += line.amount;
  }
  std::ranges::stable_sort(plans, {}, &SalePlan::at);
  return plans;
}

std::int64_t mark_of_line(const Secrets& secrets, const SoldLine& line) {
  const auto text = fmt::format("{} {} {}", line.quantity.millionths, line.amount.minor(),
                                folded(line.description));
  // No more bits than a JSON number keeps.
  return static_cast<std::int64_t>(secrets.digest("moving_in.line", text).low >> 11U);
}

/// An invoice is found again whether or not its number was then said to be the day's own.
void find_earlier(const Reading& at, SalePlan& plan, bool daily_numbers) {
  const auto handle_on = [&](const std::string& day) {
    return at.secrets.digest("moving_in.sale", fmt::format("{} {} {}", to_text(at.venue_id), day,
                                                           plain_key(plan.number())));
  };
  const Digest of_the_day = handle_on(to_text(plan.day));
  const Digest for_good = handle_on("");
  const Sale* was = at.rows.find<Sale>(of_the_day);
  if (!was) was = at.rows.find<Sale>(for_good);
  if (was && (!daily_numbers || was->day == plan.day)) plan.was = *was;
  plan.handle = daily_numbers ? of_the_day : for_good;
  if (plan.was) plan.handle = plan.was->handle;
}

/// To the minute, since a spreadsheet may drop the seconds.
Effect effect_of_sale(const Secrets& secrets, const SalePlan& plan) {
  if (!plan.was) return Effect::added;
  std::vector<std::int64_t> marks;
  marks.reserve(plan.lines.size());
  for (const SoldLine* line : plan.lines) marks.push_back(mark_of_line(secrets, *line));
  std::ranges::sort(marks);
  const bool has_moved = in_minutes(plan.at - Instant{}) != in_minutes(plan.was->at - Instant{});
  if (has_moved || !std::ranges::includes(marks, plan.was->marks)) return Effect::replaced;
  return marks.size() > plan.was->marks.size() ? Effect::extended : Effect::unchanged;
}

/// Those that the books do not hold yet. Equal lines each count.
std::vector<SaleLine> new_lines(Context& at, const SalePlan& plan) {
  std::multiset<std::int64_t> held;
  if (plan.effect == Effect::extended) held.insert(plan.was->marks.begin(), plan.was->marks.end());
  std::vector<SaleLine> lines;
  for (const SoldLine* line : plan.lines) {
    const auto mark = mark_of_line(at.secrets, *line);
    if (held.extract(mark)) continue;
    SaleLine& added = lines.emplace_back(SaleLine{{}, line->quantity, line->amount, mark});
    if (!line->description.empty()) added.description = at.seal(at.venue_id, line->description);
  }
  return lines;
}

void record_sale(Context& at, const SalePlan& plan) {
  const auto sold = [&](Money amount) {
    return transfer(amount, at_venue(Ledger::invoice_sales, at.venue_id), before_these_books);
  };
  const Sealed number = at.seal(at.venue_id, plan.number());
  Money booked = plan.was ? plan.was->total : Money{};
  if (plan.effect == Effect::replaced && plan.was->day != plan.day) {
    at.happened(plan.was->at, plan.was->day);
    at.record(SaleCorrected{plan.handle, number, {}, -booked}, sold(-booked));
    booked = {};
  }

  const Money difference = plan.total - booked;
  if (plan.effect == Effect::extended) {
    at.happened(plan.was->at, plan.was->day);
  } else {
    at.happened(plan.at, plan.day);
  }
  if (plan.effect == Effect::replaced) {
    at.record(SaleCorrected{plan.handle, number, new_lines(at, plan), difference},
              sold(difference));
  } else {
    at.record(SaleImported{plan.handle, number, new_lines(at, plan), difference}, sold(difference));
  }
}

/// A manual clock stands wherever it was left, and says nothing of what is past.
Outcome<void> check_sale(const Context& at, const SalePlan& plan) {
  const auto refuse_sale = [&](const char* column, Cause cause,
                               std::optional<std::int64_t> limit = {}) {
    return refuse(Refusal::invalid_file,
                  {.cause = cause, .limit = limit, .line = plan.line(), .column = column});
  };
  if (std::ssize(plan.lines) > most_sale_lines)
    return refuse_sale("invoice", Cause::too_large, most_sale_lines);
  if (plan.day > at.today() && !at.rows.get<organisation::Organisation>().manual_clock)
    return refuse_sale("time", Cause::too_large);
  return {};
}

}  // namespace

Outcome<SalesReport> import_sales(Context& at, const ImportSales& command) {
  auto plans = gather_sales(at.rows.get<Venue>(at.venue_id), command);
  if (plans.empty()) return refuse(Refusal::invalid_file, {.cause = Cause::no_rows});
  for (SalePlan& plan : plans) {
    if (const auto sound = check_sale(at, plan); !sound) return refusal_of(sound);
    find_earlier(at, plan, command.daily_numbers);
    plan.effect = effect_of_sale(at.secrets, plan);
  }
  if (const auto sound = check_replacing(plans, command.replace); !sound) return refusal_of(sound);

  SalesReport report{.invoices = std::ssize(plans),
                     .lines = std::ssize(command.lines),
                     .from = plans.front().day,
                     .to = plans.back().day,
                     .tally = tally_of(plans),
                     .unread = command.unread};
  const Day today = at.today();
  HistoryImported history;
  for (const SalePlan& plan : plans) {
    report.total += plan.total;
    if (plan.effect == Effect::unchanged) continue;
    record_sale(at, plan);
    ++history.invoices;
    history.amount += plan.total - (plan.was ? plan.was->total : Money{});
  }
  at.happened(at.now, today);
  if (history.invoices > 0) at.record(history);

  for (const SalePlan* plan : worth_showing(plans)) {
    report.preview.push_back({plan->line(), plan->effect, at.seal(at.venue_id, plan->number()),
                              plan->at, plan->day, std::ssize(plan->lines), plan->total});
  }
  return report;
}

}  // namespace baize::moving_in
