// A group of k parties whose dues sum to zero clears in k - 1 transfers, and no plan does better
// unless the group splits into smaller ones. So the fewest transfers come from the most groups.
// Finding those is NP-hard: small groups are taken out greedily until the parties left are few
// enough to try every subset.

#include "projections/home/fewest_transfers.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <stdexcept>
#include <unordered_map>

namespace baize::home {
namespace {

/// Twenty players and the table: a million subsets, of one byte each.
constexpr std::size_t most_for_exact_search = 21;
constexpr std::size_t most_for_quick_search = 14;
/// Bounds the search for groups of one size. It admits groups of 4 among 501 parties, of 6 among
/// 97 and of 10 among 30.
constexpr std::size_t most_half_groups = 150'000;

struct Party {
  std::size_t index;
  std::int64_t due;
};

using Group = std::vector<Party>;

/// Also makes sure that no subset's sum can overflow.
Group parties_of(std::span<const Money> dues) {
  Group parties;
  Money to_receive;
  Money to_pay;
  for (std::size_t index = 0; index < dues.size(); ++index) {
    const Money due = dues[index];
    if (due.is_positive()) to_receive += due;
    if (due.is_negative()) to_pay -= due;
    if (!due.is_zero()) parties.push_back({index, due.minor()});
  }
  if (to_receive != to_pay) throw std::invalid_argument("the dues do not sum to zero");
  return parties;
}

std::int64_t sum_of(const Group& group) {
  return std::transform_reduce(group.begin(), group.end(), std::int64_t{0}, std::plus{},
                               [](Party party) { return party.due; });
}

/// The sum of every subset, indexed by its bit mask.
std::vector<std::int64_t> subset_sums(std::span<const Party> parties) {
  std::vector<std::int64_t> sums(std::size_t{1} << parties.size());
  for (std::size_t subset = 1; subset < sums.size(); ++subset) {
    const auto lowest = static_cast<std::size_t>(std::countr_zero(subset));
    sums[subset] = sums[subset & (subset - 1)] + parties[lowest].due;
  }
  return sums;
}

/// Splits the parties into as many zero-sum groups as there can be.
std::vector<Group> most_groups(const Group& parties) {
  if (parties.empty()) return {};

  // The last party belongs with whoever is left over, which halves the search. Two small tables
  // of sums stay in the cache, where one of 2^20 would not.
  const auto others = std::span(parties).first(parties.size() - 1);
  const std::size_t half = others.size() / 2;
  const auto low_sums = subset_sums(others.first(half));
  const auto high_sums = subset_sums(others.subspan(half));
  const auto sums_to_zero = [&](std::size_t subset) {
    return low_sums[subset & (low_sums.size() - 1)] + high_sums[subset >> half] == 0;
  };

  // most[subset] is how many disjoint zero-sum groups fit in the subset.
  std::vector<std::uint8_t> most(std::size_t{1} << others.size());
  const auto most_without_one = [&](std::size_t subset) {
    std::uint8_t best = 0;
    for (auto rest = subset; rest != 0; rest &= rest - 1) {
      best = std::max(best, most[subset ^ (rest & -rest)]);
    }
    return best;
  };
  for (std::size_t subset = 1; subset < most.size(); ++subset) {
    most[subset] = most_without_one(subset);
    if (sums_to_zero(subset)) ++most[subset];
  }

  // Retrace a best order of leaving. Whenever those who remain sum to zero, a new group begins.
  std::vector<Group> groups{{parties.back()}};
  for (std::size_t subset = most.size() - 1; subset != 0;) {
    if (sums_to_zero(subset)) groups.emplace_back();
    const auto best = most_without_one(subset);
    auto rest = subset;
    while (most[subset ^ (rest & -rest)] != best) rest &= rest - 1;
    groups.back().push_back(others[static_cast<std::size_t>(std::countr_zero(rest))]);
    subset ^= rest & -rest;
  }
  return groups;
}

/// Visits `group` extended by each choice of `count` candidates, until a visit returns true.
template <class Visit>
bool any_extension(Group& group, std::span<const Party> candidates, std::size_t count,
                   const Visit& visit) {
  if (count == 0) return visit(group);
  for (std::size_t next = 0; next + count <= candidates.size(); ++next) {
    group.push_back(candidates[next]);
    const bool found = any_extension(group, candidates.subspan(next + 1), count - 1, visit);
    group.pop_back();
    if (found) return true;
  }
  return false;
}

/// Moves zero-sum groups of `size` out of `parties` until there is none, or only `keep` are left.
///
/// It meets in the middle. Each party in turn looks, with those after it, for an earlier half
/// that cancels them. Failing that, it offers the halves it makes with those before it.
void take_groups(std::size_t size, std::size_t keep, Group& parties, std::vector<Group>& groups) {
  if (parties.empty()) return;
  std::vector<bool> taken(parties.back().index + 1);
  const auto is_taken = [&](Party party) -> bool { return taken[party.index]; };
  std::unordered_map<std::int64_t, std::vector<Group>> halves_by_sum;

  const auto offer = [&](const Group& earlier) {
    halves_by_sum[sum_of(earlier)].push_back(earlier);
    return false;
  };
  const auto complete = [&](const Group& later) {
    const auto match = halves_by_sum.find(-sum_of(later));
    if (match == halves_by_sum.end() || std::ranges::any_of(later, is_taken)) return false;
    auto& halves = match->second;
    while (!halves.empty() && std::ranges::any_of(halves.back(), is_taken)) halves.pop_back();
    if (halves.empty()) return false;

    Group& group = groups.emplace_back(halves.back());
    group.insert(group.end(), later.begin(), later.end());
    for (const Party party : group) taken[party.index] = true;
    return true;
  };

  const std::span<const Party> all(parties);
  std::size_t left = all.size();
  for (std::size_t turn = 0; turn < all.size() && left > keep; ++turn) {
    if (is_taken(all[turn])) continue;
    Group half{all[turn]};
    if (any_extension(half, all.subspan(turn + 1), (size + 1) / 2 - 1, complete)) {
      left -= size;
    } else {
      any_extension(half, all.first(turn), size / 2 - 1, offer);
    }
  }
  std::erase_if(parties, is_taken);
}

bool can_afford_groups_of(std::size_t size, std::size_t party_count) {
  std::size_t halves = 1;
  for (std::size_t chosen = 0; chosen < (size + 1) / 2; ++chosen) {
    halves = halves * (party_count - chosen) / (chosen + 1);
    if (halves > most_half_groups) return false;
  }
  return true;
}

/// The largest payer pays the largest receiver, ties to the earlier party, until all are even.
void clear(Group group, std::vector<Debt>& debts) {
  std::ranges::sort(group, {}, &Party::index);
  while (true) {
    Party& payer = *std::ranges::min_element(group, {}, &Party::due);
    Party& receiver = *std::ranges::max_element(group, {}, &Party::due);
    const auto amount = std::min(-payer.due, receiver.due);
    if (amount == 0) return;
    debts.push_back({payer.index, receiver.index, Money{amount}});
    payer.due += amount;
    receiver.due -= amount;
  }
}

}  // namespace

Clearing fewest_transfers(std::span<const Money> dues) {
  Group parties = parties_of(dues);
  std::vector<Group> groups;

  // Pairing opposite dues loses nothing: were the two in different groups, the rest of those
  // groups would sum to zero together.
  take_groups(2, 0, parties, groups);
  const std::size_t pair_count = groups.size();
  const std::size_t unpaired = parties.size();
  const auto payers = static_cast<std::size_t>(
      std::ranges::count_if(parties, [](Party party) { return party.due < 0; }));

  std::size_t smallest_group = 3;
  for (std::size_t size = 3;
       parties.size() > most_for_exact_search && can_afford_groups_of(size, parties.size());
       ++size) {
    take_groups(size, most_for_exact_search, parties, groups);
    if (parties.size() == unpaired) smallest_group = size + 1;
  }

  if (parties.size() > most_for_exact_search) {
    groups.push_back(std::move(parties));
  } else {
    std::ranges::move(most_groups(parties), std::back_inserter(groups));
  }

  Clearing clearing;
  for (Group& group : groups) clear(std::move(group), clearing.debts);

  // A greedy plan is proven too when it meets a bound: every group needs a payer, a receiver and
  // at least as many parties as the smallest group that exists.
  const auto groups_at_most = std::min({payers, unpaired - payers, unpaired / smallest_group});
  clearing.proven_fewest = unpaired <= most_for_exact_search ||
                           clearing.debts.size() == pair_count + unpaired - groups_at_most;
  return clearing;
}

bool is_quick_to_clear(std::span<const Money> dues) {
  const auto even = static_cast<std::size_t>(std::ranges::count(dues, Money{}));
  return dues.size() - even <= most_for_quick_search;
}

}  // namespace baize::home
