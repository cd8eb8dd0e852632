#include "projections/feed/feeds.h"

#include <algorithm>
#include <map>

#include "projections/feed/hands.h"

namespace baize::feed {
namespace {

constexpr std::int64_t findings_in_a_report = 100;

/// One for each currency, and for each money type that has none.
std::vector<Totals> totals_of(const RowSource& rows, const Feed& feed) {
  std::map<std::pair<std::optional<std::int64_t>, std::optional<std::string>>, Purse> sums;
  for (const Purse* purse : rows.scan(under<Purse>(feed.id), no_limit)) {
    if (purse->money_type == chips || (purse->hands == 0 && purse->flows == Flows{})) continue;
    const auto currency = currency_of(feed, purse->money_type);
    Purse& sum = sums[{currency ? std::nullopt : std::optional(purse->money_type), currency}];
    sum.hands += purse->hands;
    sum.flows += purse->flows;
  }
  std::vector<Totals> totals;
  for (const auto& [key, sum] : sums) {
    const Flows& flows = sum.flows;
    totals.push_back({key.second, key.first, sum.hands, flows.rake, flows.bought_in,
                      flows.cashed_out, flows.carried_in, flows.insurance, flows.unclaimed,
                      feed.source == Source::platform ? on_tables(flows) : Money{},
                      in_suspense(flows), flows.written_off});
  }
  return totals;
}

FeedView view_of(const RowSource& rows, const Feed& feed) {
  const auto& pulse = rows.get<Pulse>(feed.id);
  const Settings& settings = feed.settings;
  FeedView view{.id = feed.id,
                .name = settings.name,
                .source = feed.source,
                .zone = settings.zone,
                .system = settings.system,
                .subject = settings.subject,
                .open_findings = pulse.open_findings,
                .last_report_at = pulse.last_report_at,
                .lag_seconds = pulse.lag_seconds};
  for (const Mapping& mapping : feed.currencies)
    view.currencies.push_back({mapping.money_type, mapping.currency});
  for (const Purse* purse : rows.scan(under<Purse>(feed.id), no_limit)) view.hands += purse->hands;
  return view;
}

VersionView view_of(const RowSource& rows, const Feed& feed, const Hand& hand) {
  VersionView view{.table_number = hand.table_number,
                   .currency = currency_of(feed, money_type_of(hand)),
                   .stakes = hand.stakes,
                   .pot = pot_of(hand),
                   .rake = hand.rake,
                   .unclaimed = hand.unclaimed};
  const auto shares = shares_of(hand);
  for (const Part& part : hand.parts) {
    const auto* outsider = rows.find<Outsider>(part.player_id);
    view.parts.push_back({part.player_id, outsider ? std::optional(outsider->name) : std::nullopt,
                          part.contributed, part.stack_before, part.stack_after, result_of(part),
                          part.insurance_fee, part.insurance_claim, shares[view.parts.size()]});
  }
  return view;
}

}  // namespace

Outcome<const Feed*> known_feed(const RowSource& rows, FeedId id) {
  const auto* feed = rows.find<Feed>(id);
  if (!feed) return not_found("feed_id");
  return feed;
}

Outcome<FeedView> show_feed(const Reading& at, const ShowFeed& query) {
  return known_feed(at.rows, query.feed_id).map([&](const Feed* feed) {
    return view_of(at.rows, *feed);
  });
}

Outcome<FeedList> list_feeds(const Reading& at, const ListFeeds&) {
  FeedList list;
  for (const Feed* feed : at.rows.scan(under<Feed>(), no_limit))
    list.feeds.push_back(view_of(at.rows, *feed));
  return list;
}

Outcome<FeedReport> show_report(const Reading& at, const ShowReport& query) {
  auto page = list_findings(at, {.feed_id = query.feed_id, .limit = findings_in_a_report});
  if (!page) return refusal_of(page);
  const auto& feed = at.rows.get<Feed>(query.feed_id);
  const FeedView view = view_of(at.rows, feed);
  const auto* tournaments = at.rows.find<Purse>(feed.id, chips);
  FeedReport report{.hands = view.hands,
                    .tournament_hands = tournaments ? tournaments->hands : 0,
                    .currency = mapping_of(feed, 0)->currency,
                    .totals = totals_of(at.rows, feed),
                    .open_findings = view.open_findings,
                    .findings = std::move(page->findings)};
  for (const Totals& totals : report.totals) {
    if (totals.currency != report.currency) continue;
    report.rake = totals.rake;
    report.bought_in = totals.bought_in;
    report.cashed_out = totals.cashed_out;
    report.suspense = totals.suspense;
  }
  std::ranges::stable_sort(report.findings, {}, [](const FindingView& finding) {
    return std::tie(finding.table_number, finding.hand, finding.code, finding.difference,
                    finding.expected, finding.money_type);
  });
  return report;
}

Outcome<TablePage> list_tables(const Reading& at, const ListTables& query) {
  const auto feed = known_feed(at.rows, query.feed_id);
  if (!feed) return refusal_of(feed);
  TablePage page;
  for (const Table* table : newest<Table>(at.rows, query.before, query.limit + 1, query.feed_id)) {
    page.tables.push_back({table->number, table->name, currency_of(**feed, table->money_type),
                           table->stakes, table->hands,
                           table->last_hand_at ? std::optional(table->last_hand) : std::nullopt,
                           table->last_hand_at});
  }
  if (cut_to_page(page.tables, query.limit)) page.next = page.tables.back().number;
  return page;
}

Outcome<HandView> show_hand(const Reading& at, const ShowHand& query) {
  const auto feed = known_feed(at.rows, query.feed_id);
  if (!feed) return refusal_of(feed);
  const auto* played = at.rows.find<Played>(query.feed_id, query.number);
  if (!played) return not_found("number");

  HandView view{played->number, played->at, played->day};
  for (const Version& version : played->versions) {
    VersionView& added = view.versions.emplace_back(view_of(at.rows, **feed, version.hand));
    added.version = std::ssize(view.versions);
    added.is_booked = &version.hand == &booked(*played);
  }
  for (const FeedFindingId id : played->finding_ids) {
    const auto& finding = at.rows.get<Finding>(id);
    if (!finding.written_off) view.findings.push_back(view_of(at.rows, finding));
  }
  return view;
}

std::optional<std::string> label_feed(const RowSource& rows, const Secrets&, AnyId id) {
  const auto* feed = rows.find<Feed>(id_cast<FeedId>(id));
  return feed ? std::optional(feed->settings.name) : std::nullopt;
}

}  // namespace baize::feed
