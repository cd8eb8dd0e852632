#include "events/time.h"

#include <cctz/civil_time.h>
#include <cctz/time_zone.h>
#include <fmt/compile.h>

#include <algorithm>
#include <cctype>

#include "events/errors.h"

namespace baize {
namespace {

constexpr cctz::civil_day epoch(1970, 1, 1);

cctz::civil_day civil(Day day) { return epoch + day.number; }
Day day_of(cctz::civil_day day) { return {static_cast<std::int32_t>(day - epoch)}; }

std::int64_t floor_divide(std::int64_t number, std::int64_t by) {
  return (number / by) - (number % by < 0 ? 1 : 0);
}

Instant midnight(Day day) { return {days(day.number).micros}; }

// A forged event can hold any number as a time, and must still be shown. These two never overflow.

Duration time_of_day(Instant at) {
  const std::int64_t rest = at.micros % days(1).micros;
  return {rest < 0 ? rest + days(1).micros : rest};
}

Instant moved(Instant at, Duration by) {
  Instant sum;
  return __builtin_add_overflow(at.micros, by.micros, &sum.micros) ? at : sum;
}

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// In `shape`, a 9 stands for any digit.
bool has_shape(std::string_view text, std::string_view shape) {
  return std::ranges::equal(text, shape, [](char letter, char wanted) {
    return wanted == '9' ? is_digit(letter) : letter == wanted;
  });
}

int number_in(std::string_view digits) {
  int number = 0;
  for (const char digit : digits) number = (number * 10) + (digit - '0');
  return number;
}

/// Takes ".5" off the front of the text.
std::optional<Duration> take_fraction(std::string_view& text) {
  if (!text.starts_with('.')) return Duration{};
  const auto end = text.find_first_not_of("0123456789", 1);
  if (end == 1 || end == std::string_view::npos) return std::nullopt;
  std::string digits(text.substr(1, end - 1));
  digits.resize(6, '0');
  text.remove_prefix(end);
  return Duration{number_in(digits)};
}

std::optional<Duration> parse_offset(std::string_view text) {
  if (text == "Z" || text == "z") return Duration{};
  if (!text.starts_with('+') && !text.starts_with('-')) return std::nullopt;
  const auto size = parse_time_of_day(text.substr(1));
  if (!size) return std::nullopt;
  return text.front() == '-' ? Duration{-size->micros} : *size;
}

const cctz::time_zone& zone_named(const std::string& zone_name) {
  thread_local std::string loaded;
  thread_local cctz::time_zone zone;
  if (zone_name != loaded) {
    loaded.clear();
    if (!cctz::load_time_zone(zone_name, &zone)) {
      throw StoreError("this machine's zone database has no " + zone_name + "; install tzdata");
    }
    loaded = zone_name;
  }
  return zone;
}

/// The instant as a clock on the wall shows it, read as if that were UTC.
Instant on_the_wall(Instant at, const std::string& zone) {
  const cctz::time_point<cctz::seconds> second{cctz::seconds{floor_divide(at.micros, 1'000'000)}};
  return moved(at, seconds(zone_named(zone).lookup(second).offset));
}

std::string spell(Instant at) {
  const auto date = civil(utc_day(at));
  const auto micros = time_of_day(at).micros;
  const auto second = micros / 1'000'000;
  std::string text = fmt::format(FMT_COMPILE("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:06}"),
                                 date.year(), date.month(), date.day(), second / 3600,
                                 second / 60 % 60, second % 60, micros % 1'000'000);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text += 'Z';
}

}  // namespace

std::optional<Day> parse_day(std::string_view text) {
  if (!has_shape(text, "9999-99-99")) return std::nullopt;
  const int year = number_in(text.substr(0, 4));
  const int month = number_in(text.substr(5, 2));
  const int day = number_in(text.substr(8, 2));
  const cctz::civil_day date(year, month, day);  // Turns 30 February into March.
  if (year == 0 || date.month() != month || date.day() != day) return std::nullopt;
  return day_of(date);
}

std::string to_text(Day day) {
  const auto date = civil(day);
  return fmt::format("{:04}-{:02}-{:02}", date.year(), date.month(), date.day());
}

std::optional<Duration> parse_time_of_day(std::string_view text) {
  if (!has_shape(text, "99:99")) return std::nullopt;
  const int hour = number_in(text.substr(0, 2));
  const int minute = number_in(text.substr(3, 2));
  if (hour > 23 || minute > 59) return std::nullopt;
  return minutes((hour * 60) + minute);
}

std::string time_of_day_text(Duration since_midnight) {
  const auto minute = since_midnight.micros / minutes(1).micros;
  return fmt::format("{:02}:{:02}", minute / 60, minute % 60);
}

std::optional<Instant> parse_instant(std::string_view text) {
  if (text.size() < 20 || (text[10] != 'T' && text[10] != 't')) return std::nullopt;
  if (!has_shape(text.substr(16, 3), ":99")) return std::nullopt;
  const auto day = parse_day(text.substr(0, 10));
  const auto time = parse_time_of_day(text.substr(11, 5));
  const int second = number_in(text.substr(17, 2));
  text.remove_prefix(19);
  const auto fraction = take_fraction(text);
  const auto offset = parse_offset(text);
  if (!day || !time || second > 60 || !fraction || !offset) return std::nullopt;

  const Instant at =
      midnight(*day) + *time + seconds(second) + *fraction + Duration{-offset->micros};
  const auto year = civil(utc_day(at)).year();
  return year >= 1 && year <= 9999 ? std::optional(at) : std::nullopt;
}

std::string to_text(Instant at) {
  // The replies to a batch, and many rows of a page, have the same time.
  thread_local std::pair<Instant, std::string> last;
  if (last.second.empty() || last.first != at) last = {at, spell(at)};
  return last.second;
}

Day utc_day(Instant at) {
  return {static_cast<std::int32_t>(floor_divide(at.micros, days(1).micros))};
}

Day monday_of(Day day) { return day_of(cctz::prev_weekday(civil(day + 1), cctz::weekday::monday)); }
Day first_of_month(Day day) { return day_of(cctz::civil_month(civil(day))); }
Day last_of_month(Day day) { return day_of(cctz::civil_month(civil(day)) + 1) - 1; }

bool is_zone(const std::string& name) {
  // cctz would also load any path, and names of its own such as "localtime" and "Fixed/UTC+01".
  const auto allowed = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("/_+-").find(letter) != std::string::npos;
  };
  if (name.empty() || name[0] < 'A' || name[0] > 'Z') return false;
  cctz::time_zone zone;
  return std::ranges::all_of(name, allowed) && cctz::load_time_zone(name, &zone);
}

Duration wall_clock(Instant at, const std::string& zone) {
  return time_of_day(on_the_wall(at, zone));
}

Day business_day(Instant at, const std::string& zone, Duration starts_at) {
  return utc_day(moved(on_the_wall(at, zone), {-starts_at.micros}));
}

Instant start_of(Day day, const std::string& zone, Duration starts_at) {
  const auto shown = cctz::civil_second(civil(day)) + in_seconds(starts_at);
  return Instant{} + seconds(cctz::convert(shown, zone_named(zone)).time_since_epoch().count());
}

}  // namespace baize
