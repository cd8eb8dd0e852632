#pragma once

#include <bitset>
#include <span>

#include "schemas/terms.h"

namespace baize::terms {

inline constexpr std::int64_t minutes_in_a_day = 1440;
inline constexpr std::int64_t minutes_in_a_week = 7 * minutes_in_a_day;

/// What the wall clock shows, as minutes since Monday began.
std::int64_t minute_of_week(Instant at, const std::string& zone);

/// The same hours on some days of every week.
class Window {
 public:
  /// Of anything with `days`, `from` and `to`. Nothing when a time is not HH:MM.
  template <class Rule>
  static std::optional<Window> of(const Rule& rule) {
    return parse(rule.days, rule.from, rule.to);
  }

  [[nodiscard]] bool contains(std::int64_t minute) const;
  [[nodiscard]] bool overlaps(const Window& other) const;
  /// How many minutes it stays as open, or as shut, as it is at this one. At least that, and 1.
  [[nodiscard]] std::int64_t steady_for(std::int64_t minute) const;

 private:
  static std::optional<Window> parse(std::span<const Weekday> days,
                                     const std::optional<std::string>& from,
                                     const std::optional<std::string>& to);

  std::bitset<7> days_;
  std::int64_t from_ = 0;
  std::int64_t length_ = 0;
};

}  // namespace baize::terms
