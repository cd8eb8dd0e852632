#include "projections/feed/stacks.h"

#include <algorithm>

#include "projections/feed/flows.h"

namespace baize::feed {
namespace {

Money distance(Money left, Money right) { return std::max(left - right, right - left); }

/// Amounts, the least first.
class Bag {
 public:
  /// Of the tallies whose count has this sign.
  Bag(const std::vector<Tally>& tallies, int sign) {
    for (const Tally& tally : tallies)
      amounts_.insert(amounts_.end(), std::max<std::int64_t>(tally.count * sign, 0), tally.amount);
  }

  [[nodiscard]] const std::vector<Money>& amounts() const { return amounts_; }
  [[nodiscard]] bool empty() const { return amounts_.empty(); }

  void add(Money amount) { amounts_.insert(std::ranges::lower_bound(amounts_, amount), amount); }

  bool take(Money amount) {
    const auto found = std::ranges::lower_bound(amounts_, amount);
    if (found == amounts_.end() || *found != amount) return false;
    amounts_.erase(found);
    return true;
  }

  /// Takes the least amount for which `fits` holds. It must leave this bag alone.
  template <class Fits>
  bool take_one_that(Fits fits) {
    for (auto at = amounts_.begin(); at != amounts_.end();
         at = std::upper_bound(at, amounts_.end(), *at)) {
      if (fits(*at)) return take(*at);
    }
    return false;
  }

  template <class Fits>
  void take_all_that(Fits fits) {
    std::erase_if(amounts_, fits);
  }

  /// It must not be empty.
  [[nodiscard]] Money nearest(Money to) const {
    return std::ranges::min(amounts_, {}, [&](Money amount) { return distance(amount, to); });
  }

  bool take_summing_to(Money sum, int most) {
    if (sum.is_zero()) return true;
    if (most == 0 || sum.is_negative()) return false;
    if (take(sum)) return true;
    for (auto at = std::ssize(amounts_) - 1; most > 1 && at >= 0 && effort_ > 0; --at, --effort_) {
      const Money part = amounts_[at];
      take(part);
      if (take_summing_to(sum - part, most - 1)) return true;
      add(part);
    }
    return false;
  }

 private:
  std::vector<Money> amounts_;
  int effort_ = 10'000;
};

class Assessor {
 public:
  Assessor(const Stay& stay, const Table& table)
      : stay_(stay),
        table_(table),
        buy_ins_(stay.arrivals, 1),
        first_stacks_(stay.arrivals, -1),
        top_ups_(stay.growth, 1),
        jumps_(stay.growth, -1),
        last_stacks_(stay.departures, 1),
        leavings_(stay.departures, -1) {}

  Assessment run() && {
    // The plainest explanations first, so that none takes a top-up that a plainer one needs.
    for (const int most_top_ups : {0, 1, 4}) explain_with(most_top_ups);
    for (const Money jump : jumps_.amounts())
      add(Code::stack_mismatch, topped_up({}, jump), jump, true);
    for (const Money stack : first_stacks_.amounts()) judge_first_stack(stack);
    for (const Money buy_in : buy_ins_.amounts()) last_stacks_.add(buy_in);
    for (const Money amount : leavings_.amounts()) judge_leaving(amount);
    if (last_stacks_.empty()) {
      for (const Money top_up : top_ups_.amounts()) add(Code::stack_mismatch, top_up, {});
    }
    return std::move(result_);
  }

 private:
  void explain_with(int most_top_ups) {
    const auto comes_of = [&](Bag& stacks, Money amount) {
      return stacks.take_one_that(
          [&](Money stack) { return top_ups_.take_summing_to(amount - stack, most_top_ups); });
    };
    jumps_.take_all_that([&](Money jump) {
      // Where hands name no sitting, leaving and sitting down again looks like a jump.
      return top_ups_.take_summing_to(jump, most_top_ups) ||
             leavings_.take_one_that([&](Money left) { return comes_of(buy_ins_, left + jump); });
    });
    first_stacks_.take_all_that([&](Money stack) { return comes_of(buy_ins_, stack); });
    leavings_.take_all_that(
        [&](Money left) { return comes_of(last_stacks_, left) || comes_of(buy_ins_, left); });
  }

  /// With the top-ups that bring it nearer to what was found.
  Money topped_up(Money stack, Money found) {
    while (!top_ups_.empty()) {
      const Money top_up = top_ups_.nearest(found - stack);
      if (distance(stack + top_up, found) >= distance(stack, found)) break;
      top_ups_.take(top_up);
      stack += top_up;
    }
    return stack;
  }

  void judge_against(Bag& stacks, Money found) {
    const Money stack = stacks.nearest(found);
    stacks.take(stack);
    add(Code::stack_mismatch, topped_up(stack, found), found);
  }

  void judge_first_stack(Money stack) {
    if (!buy_ins_.empty()) return judge_against(buy_ins_, stack);
    if (table_.reports_sittings) return add(Code::missing_sitting, {}, stack);
    result_.carried_in += stack;
  }

  void judge_leaving(Money amount) {
    if (!last_stacks_.empty()) return judge_against(last_stacks_, amount);
    add(Code::missing_sitting, {}, amount);
  }

  void add(Code code, Money expected, Money found, bool is_jump = false) {
    if (expected == found) return;
    result_.discrepancies.push_back({.code = code,
                                     .money_type = table_.money_type,
                                     .difference = found - expected,
                                     .expected = is_jump ? std::nullopt : std::optional(expected),
                                     .found = is_jump ? std::nullopt : std::optional(found),
                                     .jump = is_jump ? std::optional(found) : std::nullopt,
                                     .table_number = stay_.table_number,
                                     .player_id = stay_.player_id});
  }

  const Stay& stay_;
  const Table& table_;
  Bag buy_ins_;
  Bag first_stacks_;
  Bag top_ups_;
  Bag jumps_;
  Bag last_stacks_;
  Bag leavings_;
  Assessment result_;
};

}  // namespace

Assessment assess(const Stay& stay, const Table& table) {
  if (stay.blanks != 0 || table.money_type == chips) return {};
  return Assessor(stay, table).run();
}

bool may_be_top_up(const Stay& stay, const Discrepancy& discrepancy) {
  if (discrepancy.code != Code::stack_mismatch) return false;
  return discrepancy.difference.is_positive() || Bag(stay.growth, 1).take(-discrepancy.difference);
}

}  // namespace baize::feed
