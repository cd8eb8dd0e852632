#include "engine/rules/feed/checks.h"

#include <algorithm>

#include "projections/feed/hands.h"
#include "projections/feed/sittings.h"
#include "projections/feed/stacks.h"

namespace baize::feed {
namespace {

/// `standing` is a copy, since the events change the list.
void settle(Context& at, const Feed& feed,
            std::vector<FeedFindingId> standing,  // NOLINT(*-value-param)
            std::vector<Discrepancy> wanted) {
  for (const FeedFindingId id : standing) {
    const auto& finding = at.rows.get<Finding>(id);
    const Discrepancy& was = finding.discrepancy;
    if (const auto still = std::ranges::find(wanted, was); still != wanted.end()) {
      wanted.erase(still);
      continue;
    }
    at.record(FindingCleared{feed.id, id, was.code},
              postings_for(feed, was.money_type, -flows_of(was, finding.written_off)));
  }
  for (const Discrepancy& found : wanted) {
    at.record(FindingRaised{feed.id, at.new_id<FeedFindingId>(), found.code, found},
              postings_for(feed, found.money_type, flows_of(found, false)));
  }
}

}  // namespace

void review_hand(Context& at, const Feed& feed, std::int64_t number) {
  const auto& played = at.rows.get<Played>(feed.id, number);
  settle(at, feed, played.finding_ids, check_hand(at.rows, played));
}

void review_stay(Context& at, const Feed& feed, std::int64_t table, OutsiderId player) {
  const auto* stay = at.rows.find<Stay>(feed.id, table, player);
  if (!stay) return;
  const auto& at_table = at.rows.get<Table>(feed.id, table);
  auto [carried_in, discrepancies] = assess(*stay, at_table);
  if (stay->money_type != at_table.money_type || stay->carried_in != carried_in) {
    const Flows restated{stay->bought_in, stay->cashed_out, carried_in};
    at.record(StayRevised{feed.id, player, table, at_table.money_type, carried_in},
              postings_for_change(feed, {stay->money_type, flows_of(*stay)},
                                  {at_table.money_type, restated}));
  }
  settle(at, feed, stay->finding_ids, std::move(discrepancies));
}

void review_purse(Context& at, const Feed& feed, std::int32_t money_type) {
  const auto* purse = at.rows.find<Purse>(feed.id, money_type);
  if (!purse) return;
  std::vector<Discrepancy> wanted;
  if (purse->hands > 0 && !currency_of(feed, money_type))
    wanted.push_back({Code::unknown_money_type, money_type});
  settle(at, feed, purse->finding_ids, std::move(wanted));
}

void Disturbed::by_hand(const Hand& hand) {
  if (feed_.source != Source::platform) return;
  money_types_.insert(money_type_of(hand));
  note_table(hand.table_number);
  if (hand.tournament != 0) return;
  for (const Part& part : hand.parts) note_sitting(part.player_id, sitting_of(hand, part));
}

void Disturbed::by_seat(const SeatReported& seat) {
  note_table(seat.table_number);
  stays_.emplace(seat.table_number, seat.player_id);
  if (seat.sitting != 0) note_sitting(seat.player_id, seat.sitting);
}

void Disturbed::review() {
  for (const auto& [player, number] : sittings_) {
    if (const auto* sitting = at_.rows.find<Sitting>(player, number))
      stays_.emplace(sitting->table_number, player);
  }
  for (const auto& [number, was] : tables_) {
    const auto& table = at_.rows.get<Table>(feed_.id, number);
    if (table.money_type == was.money_type && table.reports_sittings == was.reports_sittings)
      continue;
    for (const Stay* stay : at_.rows.scan(under<Stay>(feed_.id, number), no_limit))
      stays_.emplace(number, stay->player_id);
  }
  for (const auto& [table, player] : stays_) review_stay(at_, feed_, table, player);
  for (const std::int32_t money_type : money_types_) review_purse(at_, feed_, money_type);
}

void Disturbed::note_table(std::int64_t table) {
  const auto [was, is_first] = tables_.try_emplace(table);
  if (const auto* known = is_first ? at_.rows.find<Table>(feed_.id, table) : nullptr)
    was->second = *known;
}

void Disturbed::note_sitting(OutsiderId player, std::int64_t number) {
  if (!sittings_.emplace(player, number).second) return;
  const auto* sitting = at_.rows.find<Sitting>(player, number);
  if (!sitting) return;
  note_table(sitting->table_number);
  stays_.emplace(sitting->table_number, player);
}

}  // namespace baize::feed
