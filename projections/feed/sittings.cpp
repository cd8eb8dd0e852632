#include "projections/feed/sittings.h"

#include <algorithm>

#include "projections/feed/hands.h"

namespace baize::feed {
namespace {

constexpr std::ptrdiff_t page_size = 16;

/// Counts what lies between two neighbouring steps. A null one is the sitting's start or end.
void link(Rows& rows, Stay& stay, const Step* earlier, const Step* later, int sign) {
  if (!earlier && later) tally(stay.arrivals, later->before, -sign);
  if (earlier && !later) tally(stay.departures, earlier->after, sign);
  if (!earlier || !later || earlier->after == later->before) return;

  tally(stay.growth, later->before - earlier->after, -sign);
  if (sign > 0) {
    rows.put(Jump{stay.player_id, stay.table_number, later->hand, earlier->after, later->before});
  } else {
    rows.erase<Jump>(stay.player_id, stay.table_number, later->hand);
  }
}

/// `steps` must hold the step's neighbours, if it has any.
void splice(Rows& rows, Stay& stay, std::vector<Step>& steps, const Step& step, int sign) {
  auto place = std::ranges::lower_bound(steps, step.hand, {}, &Step::hand);
  if (sign < 0) place = steps.erase(place);
  const Step* earlier = place == steps.begin() ? nullptr : &place[-1];
  const Step* later = place == steps.end() ? nullptr : &*place;
  if (sign > 0) link(rows, stay, earlier, later, -1);
  link(rows, stay, earlier, &step, sign);
  link(rows, stay, &step, later, sign);
  if (sign < 0) link(rows, stay, earlier, later, 1);
  if (sign > 0) steps.insert(place, step);
}

/// Moves steps from the front into pages, until no more than `kept` are left.
void shelve(Rows& rows, Sitting& sitting, std::vector<Step>& steps, std::ptrdiff_t kept) {
  while (std::ssize(steps) > kept) {
    const auto end = steps.begin() + std::min(page_size, std::ssize(steps));
    rows.put(Steps{sitting.player_id, sitting.number, end[-1].hand, {steps.begin(), end}});
    steps.erase(steps.begin(), end);
    sitting.has_earlier = true;
  }
}

void splice_among_earlier(Rows& rows, Stay& stay, Sitting& sitting, const Step& step, int sign) {
  const OutsiderId player = sitting.player_id;
  const auto all = under<Steps>(player, sitting.number);
  auto pages = copies(rows.scan(all.below(player, sitting.number, step.hand).reversed(), 1));
  const auto onwards = rows.scan(all.above(player, sitting.number, step.hand - 1), 2);
  for (const Steps* page : onwards) pages.push_back(*page);
  const bool reaches_recent = onwards.size() < 2;

  std::vector<Step> steps;
  for (const Steps& page : pages) {
    steps.insert(steps.end(), page.steps.begin(), page.steps.end());
    rows.erase<Steps>(player, sitting.number, page.last_hand);
  }
  if (reaches_recent) steps.insert(steps.end(), sitting.recent.begin(), sitting.recent.end());
  splice(rows, stay, steps, step, sign);
  shelve(rows, sitting, steps, reaches_recent ? 2 * page_size : 0);
  if (reaches_recent) sitting.recent = std::move(steps);
}

}  // namespace

std::vector<Step> steps_of(const RowSource& rows, const Sitting& sitting) {
  std::vector<Step> steps;
  if (sitting.has_earlier) {
    for (const Steps* page : rows.scan(under<Steps>(sitting.player_id, sitting.number), no_limit))
      steps.insert(steps.end(), page->steps.begin(), page->steps.end());
  }
  steps.insert(steps.end(), sitting.recent.begin(), sitting.recent.end());
  return steps;
}

Stay stay_of(const RowSource& rows, FeedId feed, std::int64_t table, OutsiderId player) {
  if (const auto* stay = rows.find<Stay>(feed, table, player)) return *stay;
  const auto* known = rows.find<Table>(feed, table);
  return {feed, table, player, known ? known->money_type : 0};
}

Stay& edit_stay(Rows& rows, FeedId feed, std::int64_t table, OutsiderId player) {
  void* stay = rows.change(Stay::schema, Stay::key_of(feed, table, player));
  return stay ? *static_cast<Stay*>(stay) : rows.put(stay_of(rows, feed, table, player));
}

void tally(std::vector<Tally>& tallies, Money amount, int sign) {
  auto place = std::ranges::lower_bound(tallies, amount, {}, &Tally::amount);
  if (place == tallies.end() || place->amount != amount) place = tallies.insert(place, {amount});
  place->count += sign;
  if (place->count == 0) tallies.erase(place);
}

void count_part(Rows& rows, FeedId feed, const Hand& hand, const Part& part, int sign) {
  Sitting& sitting =
      rows.edit_or_add(Sitting{part.player_id, sitting_of(hand, part), hand.table_number});
  if (!sitting.is_reported && hand.table_number < sitting.table_number)
    move_sitting(rows, feed, sitting, hand.table_number);
  if (sitting.money_type < hand.money_type) {
    sitting.money_type = hand.money_type;
    teach_table(rows, feed, sitting.table_number, hand.money_type);
  }

  Stay& stay = edit_stay(rows, feed, sitting.table_number, part.player_id);
  if (!result_of(part)) {
    sitting.blanks += sign;
    stay.blanks += sign;
    return;
  }
  const Step step{hand.number, *part.stack_before, *part.stack_after};
  if (sitting.has_earlier && (sitting.recent.empty() || step.hand <= sitting.recent.front().hand))
    return splice_among_earlier(rows, stay, sitting, step, sign);
  splice(rows, stay, sitting.recent, step, sign);
  shelve(rows, sitting, sitting.recent, 2 * page_size);
}

void move_sitting(Rows& rows, FeedId feed, Sitting& sitting, std::int64_t table) {
  if (sitting.table_number == table) return;
  teach_table(rows, feed, table, sitting.money_type);
  const auto steps = steps_of(rows, sitting);
  for (const auto& [at, sign] : {std::pair(sitting.table_number, -1), std::pair(table, 1)}) {
    Stay& stay = edit_stay(rows, feed, at, sitting.player_id);
    const Step* earlier = nullptr;
    for (const Step& step : steps) link(rows, stay, std::exchange(earlier, &step), &step, sign);
    link(rows, stay, earlier, nullptr, sign);
    stay.blanks += sign * sitting.blanks;
  }
  sitting.table_number = table;
}

void teach_table(Rows& rows, FeedId feed, std::int64_t table, std::int32_t money_type) {
  std::int32_t& known = rows.edit_or_add(Table{feed, table}).money_type;
  known = std::max(known, money_type);
}

}  // namespace baize::feed
