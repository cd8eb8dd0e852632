#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace baize {

struct Duration {
  std::int64_t micros = 0;

  friend constexpr Duration operator+(Duration a, Duration b) { return {a.micros + b.micros}; }
  friend constexpr Duration operator-(Duration a, Duration b) { return {a.micros - b.micros}; }
  friend constexpr auto operator<=>(Duration, Duration) = default;
};

constexpr Duration seconds(std::int64_t count) { return {count * 1'000'000}; }
constexpr Duration minutes(std::int64_t count) { return seconds(count * 60); }
constexpr Duration hours(std::int64_t count) { return minutes(count * 60); }
constexpr Duration days(std::int64_t count) { return hours(count * 24); }

/// Whole ones, rounded towards zero.
constexpr std::int64_t in_minutes(Duration span) { return span.micros / minutes(1).micros; }
constexpr std::int64_t in_seconds(Duration span) { return span.micros / seconds(1).micros; }

/// Microseconds since 1970, UTC.
struct Instant {
  std::int64_t micros = 0;

  friend constexpr Instant operator+(Instant at, Duration span) {
    return {at.micros + span.micros};
  }
  friend constexpr Duration operator-(Instant later, Instant earlier) {
    return {later.micros - earlier.micros};
  }
  friend constexpr auto operator<=>(Instant, Instant) = default;
};

/// A calendar date, as days since 1970.
struct Day {
  std::int32_t number = 0;

  friend constexpr Day operator+(Day day, int count) { return {day.number + count}; }
  friend constexpr Day operator-(Day day, int count) { return {day.number - count}; }
  friend constexpr auto operator<=>(Day, Day) = default;
};

/// RFC 3339 with an offset, in the years 1 to 9999. Digits past the microsecond are dropped.
std::optional<Instant> parse_instant(std::string_view text);
/// In UTC with `Z`, and a fraction only when it is not zero.
std::string to_text(Instant at);

/// YYYY-MM-DD.
std::optional<Day> parse_day(std::string_view text);
std::string to_text(Day day);

/// HH:MM as the time since midnight.
std::optional<Duration> parse_time_of_day(std::string_view text);
std::string time_of_day_text(Duration since_midnight);

Day utc_day(Instant at);
Day monday_of(Day day);
Day first_of_month(Day day);
Day last_of_month(Day day);

/// Whether the zone database has this IANA name.
bool is_zone(const std::string& name);
/// What a clock on the wall in `zone` shows, as the time since midnight.
Duration wall_clock(Instant at, const std::string& zone);
/// The date in `zone`, where a new one begins when the wall clock reaches `starts_at`.
Day business_day(Instant at, const std::string& zone, Duration starts_at);
/// The first moment of that date.
Instant start_of(Day day, const std::string& zone, Duration starts_at);

}  // namespace baize
