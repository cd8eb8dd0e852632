#include <algorithm>

#include "engine/rules/feed/booking.h"
#include "engine/rules/feed/rules.h"
#include "projections/feed/feeds.h"
#include "projections/feed/hands.h"

namespace baize::feed {
namespace {

constexpr std::size_t most_remarks = 1000;

void remark(HandsImported& result, Remark added) {
  ++result.finding_count;
  if (result.findings.size() < most_remarks) result.findings.push_back(std::move(added));
}

Outcome<FeedId> feed_for(Context& at, std::optional<FeedId> named) {
  if (named) return *named;
  for (const Feed* feed : at.rows.scan(under<Feed>(), no_limit)) {
    if (feed->source == Source::histories) return feed->id;
  }
  return add_feed(at, {"Hand histories", Source::histories}).map(&FeedView::id);
}

class Importer {
 public:
  Importer(Context& at, Feed feed, bool replace, HandsImported& result)
      : at_(at), feed_(std::move(feed)), bookings_(at, feed_), replace_(replace), result_(result) {}

  Outcome<void> take(const HandReport& report) {
    const auto* played = at_.rows.find<Played>(feed_.id, report.hand.number);
    if (played && !replace_) {
      ++result_.duplicates;
      if (has_other_figures(report, booked(*played)))
        remark_on(report, {.code = Code::hand_conflict, .hand = played->number});
      return {};
    }
    auto hand = identify(report);
    if (!hand) return refusal_of(hand);
    if (!played) {
      add_hand(report, std::move(*hand));
    } else if (*hand == booked(*played)) {
      ++result_.duplicates;
      return {};
    } else if (const auto replaced = replace(report, *played, std::move(*hand)); !replaced) {
      return replaced;
    }
    for (const FeedFindingId id : at_.rows.get<Played>(feed_.id, report.hand.number).finding_ids)
      remark_on(report, at_.rows.get<Finding>(id).discrepancy);
    return {};
  }

 private:
  /// Trackers rename players and tables and move times, so only the money is compared.
  [[nodiscard]] bool has_other_figures(const HandReport& report, const Hand& known) const {
    const auto money = [](const Part& part) {
      return std::pair(part.contributed, result_of(part));
    };
    return report.currency != currency_of(feed_, money_type_of(known)) ||
           report.hand.rake != known.rake ||
           !std::ranges::equal(report.hand.parts, known.parts, {}, money, money);
  }

  Outcome<Hand> identify(const HandReport& report) {
    Hand hand = bookings_.identify(report);
    hand.table_number = table_named(report.table_name);
    if (hand.tournament != 0) return hand;
    const auto known = std::ranges::find(feed_.currencies, report.currency, &Mapping::currency);
    if (known != feed_.currencies.end()) {
      hand.money_type = known->money_type;
      return hand;
    }
    while (mapping_of(feed_, hand.money_type)) ++hand.money_type;
    const auto mapped = map_money_type(at_, feed_.id, {hand.money_type, report.currency});
    if (!mapped) return refusal_of(mapped);
    feed_ = at_.rows.get<Feed>(feed_.id);
    return hand;
  }

  /// Its number is as much of a hash as JavaScript can hold.
  std::int64_t table_named(const std::string& name) {
    const Digest handle = at_.secrets.digest("feed.table", to_text(feed_.id) + name);
    const auto number = static_cast<std::int64_t>(handle.high >> 11);
    if (!at_.rows.find<Table>(feed_.id, number))
      at_.record(TableReported{feed_.id, number, name, handle});
    return number;
  }

  void add_hand(const HandReport& report, Hand hand) {
    bookings_.add_hand(report, std::move(hand));
    ++result_.hands;
    if (!find_currency(report.currency)) return;
    auto sum = std::ranges::find(result_.rake, report.currency, &Amount::currency);
    if (sum == result_.rake.end()) sum = result_.rake.insert(sum, {report.currency});
    sum->amount += report.hand.rake;
  }

  Outcome<void> replace(const HandReport& report, const Played& played, Hand hand) {
    const auto known = Bookings::version_of(played, hand);
    const auto version = known ? *known : bookings_.add_version(report, std::move(hand));
    if (!version) return refusal_of(version);
    bookings_.book_version(report.hand.number, *version, at_.seal(feed_.id, "Imported again"));
    ++result_.replaced;
    return {};
  }

  void remark_on(const HandReport& report, const Discrepancy& found) {
    remark(result_, {found.code, message_for(feed_, found), report.line, report.hand.number,
                     report.currency, found.difference});
  }

  Context& at_;
  Feed feed_;
  Bookings bookings_;
  bool replace_;
  HandsImported& result_;
};

}  // namespace

Outcome<HandsImported> take_histories(Context& at, const TakeHistories& command) {
  HandsImported result;
  for (const Unreadable& hand : command.unreadable)
    remark(result, {Code::unreadable, hand.cause, hand.line.value_or(0), hand.hand});
  if (command.hands.empty() && !command.feed_id) return result;

  auto feed = feed_for(at, command.feed_id).and_then([&](FeedId id) {
    return go_to_feed(at, id, Source::histories);
  });
  if (!feed) return refusal_of(feed);
  result.feed_id = feed->id;
  Importer importer(at, std::move(*feed), command.replace, result);
  for (const HandReport& report : command.hands) {
    if (const auto taken = importer.take(report); !taken) return refusal_of(taken);
  }
  std::ranges::stable_sort(result.findings, {}, &Remark::line);
  return result;
}

}  // namespace baize::feed
