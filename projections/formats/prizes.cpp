#include "projections/formats/prizes.h"

#include <algorithm>
#include <numeric>

#include "projections/formats/formats.h"

namespace baize::formats {
namespace {

using Wide = __int128;

/// A band, with the weight of each of its places.
struct Weighted {
  std::int64_t places = 0;
  std::int64_t weight = 0;
};

constexpr std::int64_t unit_weight = 1'000'000'000'000;

/// 15% of the field. A place weighs 1/place + 1/paid, which keeps the last above its buy-in.
std::vector<Weighted> standard_table(std::int64_t entries) {
  const std::int64_t small_field = entries <= 4 ? 1 : entries <= 7 ? 2 : 3;
  const std::int64_t paid = std::max(small_field, entries * 15 / 100);
  std::vector<Weighted> bands;
  for (std::int64_t above = 0; above < paid; above += bands.back().places) {
    const std::int64_t usual = above < 9 ? 1 : above < 18 ? 3 : 9 * std::max(above / 45, 1L);
    const std::int64_t places = std::min(usual, paid - above);
    bands.push_back({places, 2 * unit_weight / (2 * above + places + 1) + unit_weight / paid});
  }
  return bands;
}

std::vector<Weighted> table_for(const Prizes& prizes, std::int64_t entries) {
  if (prizes.brackets.empty()) return standard_table(entries);
  const auto too_large =
      std::ranges::upper_bound(prizes.brackets, entries, {}, &Bracket::from_entries);
  const Bracket& bracket = too_large == prizes.brackets.begin() ? *too_large : *(too_large - 1);
  std::vector<Weighted> bands;
  for (const Band& band : bracket.bands) {
    // A multiple of every usual size of band, so that its places' shares are exact.
    constexpr std::int64_t fineness = 720'720LL * 3 * 5 * 8;
    bands.push_back({band.places, band.share.millionths * fineness / band.places});
  }
  return bands;
}

void cut_to(std::vector<Weighted>& bands, std::int64_t players) {
  for (Weighted& band : bands) {
    band.places = std::min(band.places, players);
    players -= band.places;
  }
  std::erase_if(bands, [](const Weighted& band) { return band.places == 0; });
}

/// The steps that each place of each band gets, by largest remainder. A band moves as one, so some
/// may be left over.
std::vector<std::int64_t> share_steps(std::span<const Weighted> bands, std::int64_t steps) {
  Wide total = 0;
  for (const Weighted& band : bands) total += Wide{band.weight} * band.places;

  std::vector<std::int64_t> each;
  std::int64_t left = steps;
  for (const Weighted& band : bands) {
    each.push_back(static_cast<std::int64_t>(Wide{steps} * band.weight / total));
    left -= each.back() * band.places;
  }

  std::vector<std::size_t> order(bands.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t band) {
    return Wide{steps} * bands[band].weight % total;
  });
  for (const std::size_t band : order) {
    if (bands[band].places > left || (band > 0 && each[band] == each[band - 1])) continue;
    ++each[band];
    left -= bands[band].places;
  }
  return each;
}

std::int64_t rounded_root(std::int64_t numerator, std::int64_t denominator) {
  // The largest n with (n - 1/2)^2 <= numerator / denominator.
  std::int64_t root = 0;
  for (std::int64_t bit = 1 << 21; bit > 0; bit /= 2) {
    const Wide twice = 2 * (root + bit) - 1;
    if (twice * twice * denominator <= Wide{4} * numerator) root += bit;
  }
  return root;
}

}  // namespace

std::vector<Rung> ladder_of(const Prizes& prizes, std::int64_t entries, std::int64_t players,
                            Money pool) {
  if (players == 0 || pool.is_zero()) return {};
  auto bands = table_for(prizes, entries);
  cut_to(bands, players);
  const auto each = share_steps(bands, pool.minor() / prizes.step.minor());

  std::vector<Rung> ladder;
  for (std::size_t band = 0; band < bands.size() && (band == 0 || each[band] > 0); ++band) {
    const std::int64_t above = band == 0 ? 0 : ladder.back().to_place;
    ladder.push_back(
        {above + 1, above + bands[band].places, scale(prizes.step, each[band], 1, Rounding::down)});
  }

  const Money over = pool - prizes_for(ladder, 1, players);
  if (!over.is_zero() && ladder.front().to_place > 1) {
    ladder.insert(ladder.begin(), {1, 1, ladder.front().amount});
    ladder[1].from_place = 2;
  }
  ladder.front().amount += over;
  if (ladder.back().amount.is_zero()) ladder.pop_back();
  return ladder;
}

Money prizes_for(std::span<const Rung> ladder, std::int64_t first, std::int64_t last) {
  Money sum;
  for (const Rung& rung : ladder) {
    const std::int64_t places =
        std::min(last, rung.to_place) - std::max(first, rung.from_place) + 1;
    if (places > 0) sum += scale(rung.amount, places, 1, Rounding::down);
  }
  return sum;
}

std::int64_t points_for(const Points& points, std::int64_t place, std::int64_t players,
                        std::int64_t knockouts) {
  const std::int64_t factor = points.root_factor.value_or(0);
  return points.for_playing.value_or(0) +
         (place <= std::ssize(points.by_place) ? points.by_place[place - 1] : 0) +
         points.per_player_beaten.value_or(0) * (players - place) +
         points.per_knockout.value_or(0) * knockouts +
         rounded_root(factor * factor * players, place);
}

Outcome<Ladder> preview_prizes(const Reading&, const PreviewPrizes& query) {
  const Money pool = std::max(query.pool, query.prizes.guarantee.value_or(Money{}));
  return check(query.prizes).map([&] {
    return Ladder{ladder_of(query.prizes, query.entries, query.entries, pool)};
  });
}

}  // namespace baize::formats
