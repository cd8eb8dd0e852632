#include <fmt/core.h>

#include "projections/feed/feeds.h"
#include "projections/feed/flows.h"
#include "projections/feed/stacks.h"

namespace baize::feed {
namespace {

constexpr std::size_t most_jumps_searched = 1000;

/// With the hand and the stacks of the last jump of its size. Equal jumps cannot be told apart.
Discrepancy located(const RowSource& rows, Discrepancy about) {
  if (!about.jump) return about;
  const auto jumps = under<Jump>(*about.player_id, *about.table_number).reversed();
  for (const Jump* jump : rows.scan(jumps, most_jumps_searched)) {
    if (jump->to - jump->from != about.jump) continue;
    about.hand = jump->hand;
    about.found = jump->to;
    about.expected = jump->to - about.difference;
    break;
  }
  return about;
}

}  // namespace

std::string message_for(const Feed& feed, const Discrepancy& discrepancy) {
  const auto text = [&](std::optional<Money> amount) {
    return amount_text(feed, discrepancy.money_type, amount.value_or(Money{}));
  };
  const auto expected = text(discrepancy.expected);
  const auto found = text(discrepancy.found);
  const auto hand = discrepancy.hand.value_or(0);
  const auto table = discrepancy.table_number.value_or(0);
  const Money difference = discrepancy.difference;
  switch (discrepancy.code) {
    case Code::stack_mismatch:
      if (!discrepancy.found)
        return fmt::format("A stack at table {} is out by {}.", table, text(difference));
      return fmt::format("A stack at table {} was {}{}, and should have been {}.", table, found,
                         discrepancy.hand ? fmt::format(" at hand {}", hand) : "", expected);
    case Code::missing_sitting:
      return fmt::format("A player had {} at table {}, and never sat down.", found, table);
    case Code::chips_mismatch:
      return difference.is_positive()
                 ? fmt::format("Hand {} made {} out of nothing.", hand, text(difference))
                 : fmt::format("Hand {} lost {}.", hand, text(-difference));
    case Code::rake_above_rate:
      return fmt::format("Hand {} was raked {}, and its rate allows {}.", hand, found, expected);
    case Code::rake_above_cap:
      return fmt::format("Hand {} was raked {}, and its cap is {}.", hand, found, expected);
    case Code::shares_mismatch:
      return fmt::format("The players of hand {} paid {} of a rake of {}.", hand, found, expected);
    case Code::pot_mismatch:
      return fmt::format("The actions of hand {} put {} in a pot of {}.", hand, found, expected);
    case Code::hand_conflict:
      return fmt::format("Hand {} has been reported with other figures.", hand);
    case Code::unknown_money_type:
      return fmt::format("Money type {} is not mapped to a currency.", discrepancy.money_type);
    case Code::unreadable:
      break;
  }
  return "A message could not be read. " + discrepancy.cause.value_or("");
}

FindingView view_of(const RowSource& rows, const Finding& finding) {
  const auto& feed = rows.get<Feed>(finding.feed_id);
  const Discrepancy about = located(rows, finding.discrepancy);
  FindingView view{.id = finding.id,
                   .code = about.code,
                   .message = message_for(feed, about),
                   .currency = currency_of(feed, about.money_type),
                   .difference = about.difference,
                   .expected = about.expected,
                   .found = about.found,
                   .table_number = about.table_number,
                   .player_id = about.player_id,
                   .hand = about.hand,
                   .cause = about.cause};
  if (!view.currency) view.money_type = about.money_type;
  if (!about.player_id) return view;
  view.player_name = rows.get<Outsider>(*about.player_id).name;
  view.may_be_top_up =
      may_be_top_up(rows.get<Stay>(feed.id, *about.table_number, *about.player_id), about);
  return view;
}

Outcome<FindingPage> list_findings(const Reading& at, const ListFindings& query) {
  if (const auto feed = known_feed(at.rows, query.feed_id); !feed) return refusal_of(feed);
  auto range = under<OpenFinding>(query.feed_id);
  if (query.after) range = range.above(query.feed_id, *query.after);
  FindingPage page;
  for (const OpenFinding* open : at.rows.scan(range, query.limit + 1))
    page.findings.push_back(view_of(at.rows, at.rows.get<Finding>(open->id)));
  if (cut_to_page(page.findings, query.limit)) page.next = page.findings.back().id;
  return page;
}

void audit_feeds(Audit& audit) {
  audit.each<Purse>([&](const Purse& purse) {
    const auto& feed = audit.rows.get<Feed>(purse.feed_id);
    for (const Posting& leg : postings_for(feed, purse.money_type, purse.flows))
      audit.expect({leg.ledger, leg.holder}, leg.amount, leg.unit);
  });
  audit.each<OpenFinding>([&](const OpenFinding& open) {
    const auto& feed = audit.rows.get<Feed>(open.feed_id);
    const auto& finding = audit.rows.get<Finding>(open.id);
    const Discrepancy about = located(audit.rows, finding.discrepancy);
    const Mapping* mapping = mapping_of(feed, about.money_type);
    const bool is_our_money = mapping && mapping->unit == Unit::money;
    audit.notice(finding_about(open.id, audit::Check::feeds,
                               is_our_money ? about.difference : Money{}, finding.day,
                               feed.settings.name + ": " + message_for(feed, about)));
  });
}

}  // namespace baize::feed
