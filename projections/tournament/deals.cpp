#include "projections/tournament/deals.h"

#include <algorithm>
#include <bit>
#include <numeric>

#include "projections/memo.h"

namespace baize::tournament {
namespace {

/// A probability, in parts of 2^120. Its errors stay far below a minor unit of any pool.
using Chance = unsigned __int128;
constexpr Chance certain = Chance{1} << 120;

Money sum_of(std::span<const Money> prizes) {
  return std::accumulate(prizes.begin(), prizes.end(), Money{});
}

/// Each player's chance of each of the first places.
std::vector<std::vector<Chance>> chances_of(std::span<const std::int64_t> stacks, int places) {
  const std::uint32_t everyone = (1U << stacks.size()) - 1;
  std::vector chances(stacks.size(), std::vector<Chance>(places));
  // For each set of players, the chance that they fill the top places in some order.
  std::vector<Chance> on_top(everyone + 1);
  on_top[0] = certain;

  for (std::uint32_t top = 0; top < everyone; ++top) {
    const int place = std::popcount(top);
    if (place >= places) continue;
    std::uint64_t chips_left = 0;
    for (auto rest = everyone & ~top; rest != 0; rest &= rest - 1) {
      chips_left += stacks[std::countr_zero(rest)];
    }
    ensure(chips_left > 0, "a deal needs every stack to have chips");
    const Chance per_chip = on_top[top] / chips_left;
    for (auto rest = everyone & ~top; rest != 0; rest &= rest - 1) {
      const int next = std::countr_zero(rest);
      const Chance chance = per_chip * static_cast<std::uint64_t>(stacks[next]);
      on_top[top | 1U << next] += chance;
      chances[next][place] += chance;
    }
  }
  return chances;
}

/// Everyone gets the lowest prize, and the rest goes by chips.
std::vector<Money> chip_chop(std::span<const std::int64_t> stacks, std::span<const Money> prizes) {
  const Money lowest = prizes.size() == stacks.size() ? prizes.back() : Money{};
  const Money base = scale(lowest, std::ssize(stacks), 1, Rounding::down);
  auto amounts = share_out(sum_of(prizes) - base, stacks);
  for (Money& amount : amounts) amount += lowest;
  return amounts;
}

std::string key_of(std::span<const std::int64_t> stacks, std::span<const Money> prizes) {
  std::string key = "icm";
  for (const std::int64_t stack : stacks) key += " " + std::to_string(stack);
  for (const Money prize : prizes) key += "/" + std::to_string(prize.minor());
  return key;
}

}  // namespace

std::vector<Money> icm(std::span<const std::int64_t> stacks, std::span<const Money> prizes) {
  const Money total = sum_of(prizes);
  if (total.is_zero()) return std::vector<Money>(stacks.size());

  std::vector<std::int64_t> weights;
  for (const auto& chances : chances_of(stacks, static_cast<int>(prizes.size()))) {
    Chance part_of_total = 0;
    for (std::size_t place = 0; place < prizes.size(); ++place) {
      part_of_total += chances[place] / total.minor() * prizes[place].minor();
    }
    weights.push_back(static_cast<std::int64_t>(part_of_total >> 58));
  }
  return share_out(total, weights);
}

Outcome<DealPreview> work_out(const Reading& at, const PreviewDeal& deal) {
  const auto& stacks = deal.stacks;
  if (deal.method == DealMethod::custom) return invalid("method", Cause::not_allowed);
  if (std::ranges::min(stacks) < 1) return invalid("stacks", Cause::too_small, 1);
  if (deal.prizes.size() > stacks.size()) {
    return invalid("prizes", Cause::too_long, std::ssize(stacks));
  }
  if (!std::ranges::is_sorted(deal.prizes, std::greater{})) {
    return refuse(Refusal::payouts_out_of_order, {.field = "prizes"});
  }
  if (deal.left_to_play_for > deal.prizes.front()) {
    return invalid("left_to_play_for", Cause::too_large, deal.prizes.front().minor());
  }

  std::vector<Money> prizes = deal.prizes;
  prizes.front() -= deal.left_to_play_for.value_or(Money{});
  std::ranges::sort(prizes, std::greater{});

  if (deal.method == DealMethod::chip_chop) return DealPreview{chip_chop(stacks, prizes)};
  if (deal.method == DealMethod::even) {
    return DealPreview{share_out(sum_of(prizes), std::vector<std::int64_t>(stacks.size(), 1))};
  }
  if (stacks.size() > most_icm_players) return limit_reached("stacks", most_icm_players);
  return at.memo.slowly(key_of(stacks, prizes),
                        [stacks, prizes] { return DealPreview{icm(stacks, prizes)}; });
}

}  // namespace baize::tournament
