#include "replay/reconcile/statement.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>

#include "events/text.h"
#include "projections/audit.h"
#include "projections/organisation/organisation.h"
#include "replay/reconcile/findings.h"
#include "replay/search.h"
#include "schemas/invoice.h"

namespace baize {
namespace {

using terms::Method;

constexpr int most_days = 366;

/// One side's record of a payment.
struct Item {
  /// A line of the file, or the position of an event.
  std::int64_t place = 0;
  Day date;
  Money amount;
  /// Folded.
  std::string reference;
  /// Tells it from every other item on either side, in this file and in the next that holds it.
  std::string identity;
  const Item* partner = nullptr;
};

/// What a processor would have seen of an event, with any reference.
std::vector<std::pair<Money, std::optional<Sealed>>> charges_in(const Event& event, Method method,
                                                                Ledger ledger) {
  std::vector<std::pair<Money, std::optional<Sealed>>> charges;
  if (const auto* payment = event.body.get_if<invoice::PaymentTaken>()) {
    for (const auto& tender : payment->tenders) {
      if (tender.method == method)
        charges.emplace_back(tender.amount + tender.tip, tender.reference);
    }
  } else if (const auto* refund = event.body.get_if<invoice::Refunded>()) {
    for (const auto& back : refund->tenders) {
      if (back.method == method) charges.emplace_back(-(back.amount + back.tip), std::nullopt);
    }
  } else {
    const auto* deposit = event.body.get_if<wallet::Deposited>();
    auto& [amount, reference] =
        charges.emplace_back(Money{}, deposit ? deposit->reference : std::nullopt);
    for (const Posting& leg : event.envelope.postings)
      amount += leg.ledger == ledger ? leg.amount : Money{};
  }
  std::erase_if(charges, [](const auto& charge) { return charge.first.is_zero(); });
  return charges;
}

void add_tenders(std::vector<Item>& items, const Study& books, const organisation::Venue& venue,
                 Method method, const audit::StatementMatch& period) {
  const Ledger ledger = method == Method::card ? Ledger::till_card : Ledger::till_e_wallet;
  // A date's small hours belong to the business day before, and a match may be a day out.
  const EventFilter filter{.query = {.from_day = period.from - 2, .to_day = period.to + 1},
                           .account = at_venue(ledger, venue.id)};
  each_match(books, filter, [&](const Event& event) {
    const Position position = event.envelope.position;
    int count = 0;
    for (const auto& [amount, reference] : charges_in(event, method, ledger)) {
      items.push_back({position, business_day(event.envelope.at, venue.zone, {}), amount,
                       reference ? folded(books.secrets.open(*reference).value_or("")) : "",
                       fmt::format("{} {} {}", position, name_of(method), ++count)});
    }
  });
}

std::vector<Item> items_of(std::span<const StatementLine> lines, VenueId venue) {
  std::vector<Item> items;
  std::map<std::string, int> seen;
  for (const StatementLine& line : lines) {
    const std::string alike = fmt::format("{} {} {} {}", to_text(venue), to_text(line.date),
                                          line.amount.minor(), folded(line.reference));
    items.push_back({line.line, line.date, line.amount, folded(line.reference),
                     fmt::format("{} {}", alike, ++seen[alike])});
  }
  return items;
}

using Key = std::optional<std::tuple<std::string, Money, Day>>;

/// Pairs those still single whose keys are equal, in order. A line's date is first moved by
/// `shift`.
void pair_by(Key (*key_of)(const Item&, int), int shift, std::vector<Item>& lines,
             std::vector<Item>& tenders) {
  std::map<Key, std::deque<Item*>> waiting;
  for (Item& tender : tenders) {
    if (const Key key = key_of(tender, 0); key && !tender.partner) waiting[key].push_back(&tender);
  }
  for (Item& line : lines) {
    const auto found = line.partner ? waiting.end() : waiting.find(key_of(line, shift));
    if (found == waiting.end() || found->second.empty()) continue;
    line.partner = found->second.front();
    found->second.front()->partner = &line;
    found->second.pop_front();
  }
}

Key by_both(const Item& item, int) {
  return item.reference.empty() ? Key() : Key({item.reference, item.amount, {}});
}
Key by_amount(const Item& item, int shift) { return {{"", item.amount, item.date + shift}}; }
/// A refund often bears the reference of its sale, and is not that sale at another amount.
Key by_reference(const Item& item, int) {
  return item.reference.empty() || item.amount.is_negative() ? Key()
                                                             : Key({item.reference, {}, {}});
}

/// With no origin, so that it is never the id of anything else.
AnyId subject_for(const Item& item, const Secrets& secrets) {
  const AnyId hash{secrets.digest("audit.statement", item.identity).high};
  return make_id(0, position_of(hash), static_cast<int>(origin_of(hash) % (1 << serial_bits)));
}

void list_differences(audit::StatementMatch& match, const std::vector<Item>& lines,
                      const std::vector<Item>& tenders, const RowSource& rows,
                      const Secrets& secrets) {
  const Currency currency = organisation::currency_of(rows);
  Findings notices;
  const auto add = [&](const Item* line, const Item* tender, const std::string& message) {
    const Item& item = line ? *line : *tender;
    const Money found = line ? line->amount : Money{};
    const Money expected = tender ? tender->amount : Money{};
    auto notice = finding_about(subject_for(item, secrets), audit::Check::statement,
                                found - expected, item.date, message);
    if (line) notice.row = fmt::format("line {}", line->place);
    if (tender) notice.events = {tender->place};
    notice.field = "amount";
    notice.expected = std::to_string(expected.minor());
    notice.found = std::to_string(found.minor());
    if (!is_closed(rows, notice)) return notices.add(std::move(notice));
    ++match.closed;
  };
  const auto in_words = [&](const Item& item) {
    return fmt::format("{} on {}", to_text(item.amount, currency), to_text(item.date));
  };

  for (const Item& line : lines) {
    if (!line.partner) {
      add(&line, nullptr, in_words(line) + " is on the statement and not in the books");
    } else if (line.partner->amount != line.amount) {
      add(&line, line.partner, in_words(line) + " is in the books as " + in_words(*line.partner));
    } else {
      ++match.matched;
    }
  }
  for (const Item& tender : tenders) {
    if (tender.partner || tender.date < match.from || tender.date > match.to) continue;
    add(nullptr, &tender, in_words(tender) + " is in the books and not on the statement");
  }
  match.notices = notices.largest();
  match.omitted = notices.omitted();
}

}  // namespace

Outcome<audit::StatementMatch> match_statement(const Study& books,
                                               const audit::MatchStatement& options,
                                               std::span<const StatementLine> given) {
  if (given.empty())
    return refuse(Refusal::invalid_file, {.cause = Cause::no_rows},
                  "The statement has no payments.");
  const auto [earliest, latest] = std::ranges::minmax(given, {}, &StatementLine::date);
  audit::StatementMatch match{options.from.value_or(earliest.date),
                              options.to.value_or(latest.date)};
  if (match.to < match.from) return invalid("to", Cause::not_allowed);
  if (match.to.number - match.from.number >= most_days) return limit_reached("days", most_days);

  auto lines = items_of(given, books.venue_id);
  std::erase_if(lines,
                [&](const Item& line) { return line.date < match.from || line.date > match.to; });
  match.lines = std::ssize(lines);
  const auto rows = books.rows();
  const auto& venue = rows->get<organisation::Venue>(books.venue_id);
  std::vector<Item> tenders;
  if (options.method != audit::Processed::e_wallet)
    add_tenders(tenders, books, venue, Method::card, match);
  if (options.method != audit::Processed::card)
    add_tenders(tenders, books, venue, Method::e_wallet, match);

  pair_by(by_both, 0, lines, tenders);
  pair_by(by_reference, 0, lines, tenders);
  for (const int shift : {0, -1, 1}) pair_by(by_amount, shift, lines, tenders);
  list_differences(match, lines, tenders, *rows, books.secrets);
  return match;
}

}  // namespace baize
