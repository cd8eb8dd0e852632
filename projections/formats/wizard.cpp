// Blinds climb from a hundredth of a stack to a twentieth of all the chips in play, which is about
// where a tournament ends. They climb by even strides of a ladder of round numbers.

#include <algorithm>
#include <array>

#include "projections/formats/formats.h"

namespace baize::formats {
namespace {

constexpr std::int64_t break_minutes = 10;
constexpr std::int64_t minutes_between_breaks = 90;
constexpr std::int64_t most_levels = 150;
/// In case it runs over.
constexpr std::int64_t spare_levels = 3;
constexpr std::int64_t largest_blind = 500'000'000'000;

using Numbers = std::vector<std::int64_t>;

/// The small blinds that can be posted with this chip.
Numbers round_numbers(std::int64_t chip) {
  Numbers numbers;
  for (std::int64_t power = 1; power < largest_blind; power *= 10) {
    for (const std::int64_t tenths : {10, 12, 15, 20, 25, 30, 40, 50, 60, 80}) {
      const std::int64_t number = power * tenths / 10;
      if (power * tenths % (10 * chip) == 0 && number <= largest_blind) numbers.push_back(number);
    }
  }
  return numbers;
}

std::int64_t usual_chip(std::int64_t small_blind) {
  static constexpr std::array<std::int64_t, 9> chips{1,     5,     25,     100,    500,
                                                     1'000, 5'000, 25'000, 100'000};
  return *(std::ranges::upper_bound(chips, std::max(small_blind, 1L)) - 1);
}

std::int64_t levels_between_breaks(std::int64_t level_minutes) {
  return (minutes_between_breaks + level_minutes - 1) / level_minutes;
}

std::int64_t levels_in(std::int64_t minutes, std::int64_t level_minutes) {
  const std::int64_t run = levels_between_breaks(level_minutes);
  const std::int64_t breaks = (minutes - 1) / (run * level_minutes + break_minutes);
  return std::max((minutes - breaks * break_minutes + level_minutes / 2) / level_minutes, 2L);
}

/// The shortest that needs no more levels than there are rungs to climb.
std::int64_t usual_level_minutes(std::int64_t minutes, std::int64_t rungs) {
  const std::int64_t most = std::min(rungs, std::max(minutes / 15, 8L));
  for (const std::int64_t length : {5, 8, 10, 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120}) {
    if (levels_in(minutes, length) <= most) return length;
  }
  return 180;
}

}  // namespace

Outcome<Blinds> propose_blinds(const Reading&, const ProposeBlinds& query) {
  const std::int64_t opening = query.starting_chips / 200;
  const std::int64_t chip = query.smallest_chip.value_or(usual_chip(opening));
  if (chip > query.starting_chips / 20) {
    return invalid("smallest_chip", Cause::too_large, query.starting_chips / 20);
  }
  const Numbers ladder = round_numbers(chip);
  if (ladder.empty() || ladder.front() != chip) return invalid("smallest_chip", Cause::not_allowed);

  const std::int64_t top = std::ssize(ladder) - 1;
  const std::int64_t closing = query.players * query.starting_chips / (query.antes ? 60 : 40);
  const std::int64_t first =
      std::ranges::upper_bound(ladder, std::max(opening, chip)) - ladder.begin() - 1;
  const std::int64_t last =
      std::clamp(std::ranges::lower_bound(ladder, closing) - ladder.begin(), first + 1, top);

  const std::int64_t length =
      query.level_minutes.value_or(usual_level_minutes(query.minutes, last - first + 1));
  const std::int64_t levels = levels_in(query.minutes, length);
  if (levels > most_levels) {
    return invalid("level_minutes", Cause::too_small, query.minutes / most_levels + 1);
  }

  Blinds blinds;
  for (std::int64_t level = 0; level < levels + spare_levels; ++level) {
    if (level > 0 && level % levels_between_breaks(length) == 0) {
      blinds.steps.push_back({.minutes = break_minutes, .is_break = true});
    }
    const std::int64_t rung = level < levels ? first + (last - first) * level / (levels - 1)
                                             : last + 2 * (level - levels + 1);
    const std::int64_t small = ladder[std::min(rung, top)];
    blinds.steps.push_back(
        {length, false, small, 2 * small, query.antes ? std::optional(2 * small) : std::nullopt});
  }
  if (std::ssize(blinds.steps) > 200) return invalid("level_minutes", Cause::too_small, length + 1);
  return blinds;
}

}  // namespace baize::formats
