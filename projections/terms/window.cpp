#include "projections/terms/window.h"

namespace baize::terms {
namespace {

/// From 1 to a whole day.
std::int64_t minutes_between(std::int64_t from, std::int64_t to) {
  return ((to - from - 1 + (2 * minutes_in_a_week)) % minutes_in_a_day) + 1;
}

std::optional<std::int64_t> minute_of_day(const std::optional<std::string>& text) {
  if (!text || *text == "24:00") return 0;
  const auto time = parse_time_of_day(*text);
  return time ? std::optional(in_minutes(*time)) : std::nullopt;
}

}  // namespace

std::int64_t minute_of_week(Instant at, const std::string& zone) {
  const Day date = business_day(at, zone, {});
  return ((date.number - monday_of(date).number) * minutes_in_a_day) +
         in_minutes(wall_clock(at, zone));
}

std::optional<Window> Window::parse(std::span<const Weekday> days,
                                    const std::optional<std::string>& from,
                                    const std::optional<std::string>& to) {
  const auto start = minute_of_day(from);
  const auto end = minute_of_day(to);
  if (!start || !end) return std::nullopt;
  Window window;
  window.from_ = *start;
  window.length_ = minutes_between(*start, *end);
  for (const Weekday day : days) window.days_.set(static_cast<std::size_t>(day));
  if (days.empty()) window.days_.set();
  return window;
}

bool Window::contains(std::int64_t minute) const {
  const auto since = (minute - from_ + minutes_in_a_week) % minutes_in_a_week;
  return days_[since / minutes_in_a_day] && since % minutes_in_a_day < length_;
}

bool Window::overlaps(const Window& other) const {
  for (std::int64_t day = 0; day < 7; ++day) {
    if (days_[day] && other.contains((day * minutes_in_a_day) + from_)) return true;
    if (other.days_[day] && contains((day * minutes_in_a_day) + other.from_)) return true;
  }
  return false;
}

std::int64_t Window::steady_for(std::int64_t minute) const {
  return std::min(minutes_between(minute, from_), minutes_between(minute, from_ + length_));
}

}  // namespace baize::terms
