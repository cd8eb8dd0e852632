#include "gateway/importers/table/time_spellings.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "events/text.h"
#include "gateway/importers/table/scanner.h"

namespace baize::gateway::table {
namespace {

constexpr std::array<std::string_view, 12> month_names{"january janeiro enero",
                                                       "february fevereiro febrero",
                                                       "march marco marzo",
                                                       "april abril",
                                                       "may maio mayo",
                                                       "june junho junio",
                                                       "july julho julio",
                                                       "august agosto",
                                                       "september setembro septiembre",
                                                       "october outubro octubre",
                                                       "november novembro noviembre",
                                                       "december dezembro diciembre"};

constexpr std::string_view idle_words =
    "t at of de st nd rd th mon tue tues wed thu thur thurs fri sat sun "
    "monday tuesday wednesday thursday friday saturday sunday";

bool is_letter(char letter) { return letter >= 'a' && letter <= 'z'; }

/// For at most 18 digits. No digits are zero.
std::int64_t value_of(std::string_view digits) { return parse_integer(digits).value_or(0); }

/// The first `places` digits of a fraction, as a whole number.
std::int64_t value_of_fraction(std::string_view digits, std::size_t places) {
  std::string padded(digits);
  padded.resize(places, '0');
  return value_of(padded);
}

std::optional<std::int64_t> month_named(std::string_view word) {
  if (word.size() < 3) return std::nullopt;
  const auto begins_with_word = [&](std::string_view name) { return name.starts_with(word); };
  const auto* const month = std::ranges::find_if(month_names, [&](std::string_view names) {
    return std::ranges::any_of(split(names, ' '), begins_with_word);
  });
  if (month == month_names.end()) return std::nullopt;
  return month - month_names.begin() + 1;
}

std::optional<Day> date_of(std::string_view year_digits, std::int64_t month, std::string_view day) {
  if ((year_digits.size() != 2 && year_digits.size() != 4) || day.size() > 2) return std::nullopt;
  auto year = value_of(year_digits);
  if (year_digits.size() == 2) year += year < 69 ? 2000 : 1900;
  if (year < 1900 || year > 2199) return std::nullopt;
  return parse_day(fmt::format("{}-{:02}-{:0>2}", year, month, day));
}

SpelledTime beyond_doubt(std::optional<Day> day) { return {.day_first = day, .month_first = day}; }

/// Neither reading has a day when the text is no date.
SpelledTime read_date(std::string_view text) {
  std::vector<std::string_view> numbers;
  std::optional<std::int64_t> month;
  for (Scanner scanner{text}; !scanner.rest.empty();) {
    if (const auto digits = scanner.take_digits(); !digits.empty()) {
      numbers.push_back(digits);
    } else if (const auto word = scanner.take_while(is_letter); !word.empty()) {
      if (std::ranges::count(split(idle_words, ' '), word) > 0) continue;
      if (month) return {};
      month = month_named(word);
      if (!month) return {};
    } else if (!std::ranges::any_of(std::array{" ", "/", "-", ".", ","},
                                    [&](const char* mark) { return scanner.take(mark); })) {
      return {};
    }
  }
  if (numbers.size() != (month ? 2U : 3U)) return {};

  const auto first = numbers.front();
  const auto last = numbers.back();
  if (first.size() == 4)
    return beyond_doubt(date_of(first, month.value_or(value_of(numbers[1])), last));
  if (month) return beyond_doubt(date_of(last, *month, first));

  const auto day_first = date_of(last, value_of(numbers[1]), first);
  // No locale puts the month first between points, and 24-01-31 may well begin with its year.
  if (text.find('.') != std::string_view::npos) return beyond_doubt(day_first);
  if (last.size() == 2 && text.find('/') == std::string_view::npos) return {};
  return {.day_first = day_first, .month_first = date_of(last, value_of(first), numbers[1])};
}

/// Takes "9:05", "21:05:30.25" or "9:05 p.m.".
std::optional<Duration> take_clock(Scanner& scanner) {
  const auto hour_digits = scanner.take_digits();
  const auto minute = scanner.take(":") ? scanner.take_digits() : "";
  const bool has_seconds = scanner.take(":");
  const auto second = has_seconds ? scanner.take_digits() : "00";
  const bool has_fraction = has_seconds && (scanner.take(".") || scanner.take(","));
  const auto fraction = has_fraction ? scanner.take_digits() : "0";
  if (hour_digits.empty() || hour_digits.size() > 2 || minute.size() != 2 || second.size() != 2 ||
      fraction.empty()) {
    return std::nullopt;
  }

  scanner.skip_spaces();
  const bool am = scanner.take("am") || scanner.take("a.m.") || scanner.take("a. m.");
  const bool pm = !am && (scanner.take("pm") || scanner.take("p.m.") || scanner.take("p. m."));
  auto hour = value_of(hour_digits);
  if (hour > (am || pm ? 12 : 23) || value_of(minute) > 59 || value_of(second) > 59)
    return std::nullopt;
  if (am || pm) hour = (hour % 12) + (pm ? 12 : 0);

  const auto whole = seconds((((hour * 60) + value_of(minute)) * 60) + value_of(second));
  return Duration{whole.micros + value_of_fraction(fraction, 6)};
}

/// Reads "z", "utc", "+05:30", "-0400" or "gmt+1". Names such as CST mean several things.
std::optional<Duration> read_offset(Scanner scanner) {
  if (scanner.rest == "z") return Duration{};
  if ((scanner.take("utc") || scanner.take("gmt")) && scanner.rest.empty()) return Duration{};

  const bool behind = scanner.take("-");
  if (!behind && !scanner.take("+")) return std::nullopt;
  std::string clock(scanner.rest);
  if (clock.size() == 1) clock.insert(0, "0");
  if (clock.size() == 2) clock += "00";
  if (clock.size() == 4) clock.insert(2, ":");
  const auto size = parse_time_of_day(clock);
  if (!size || *size > hours(14)) return std::nullopt;
  return behind ? Duration{-size->micros} : *size;
}

SpelledTime read_date_and_clock(std::string_view text) {
  auto clock_at = text.find(':');
  if (clock_at == std::string_view::npos) return read_date(text);
  while (clock_at > 0 && is_digit(text[clock_at - 1])) --clock_at;

  SpelledTime time = read_date(text.substr(0, clock_at));
  Scanner scanner{text.substr(clock_at)};
  time.since_midnight = take_clock(scanner);
  if (!time.since_midnight) return {};
  scanner.skip_spaces();
  if (scanner.rest.empty()) return time;
  time.offset = read_offset(scanner);
  return time.offset ? time : SpelledTime{};
}

SpelledTime at_instant(Instant at, std::optional<Duration> offset) {
  SpelledTime time = beyond_doubt(utc_day(at));
  time.since_midnight = Duration{at.micros % days(1).micros};
  time.offset = offset;
  return time;
}

/// A spreadsheet counts days from 30 December 1899, and keeps times to the millisecond.
SpelledTime read_serial(std::string_view whole, std::string_view fraction) {
  constexpr std::int64_t serial_of_1970 = 25'569;
  constexpr std::int64_t millis_in_a_day = 86'400'000;
  constexpr std::int64_t ten_places = 10'000'000'000;

  const auto day = value_of(whole) - serial_of_1970;
  if (day < 0) return {};
  if (fraction.empty()) return beyond_doubt(Day{static_cast<std::int32_t>(day)});
  const auto millis =
      ((value_of_fraction(fraction, 10) * millis_in_a_day) + (ten_places / 2)) / ten_places;
  return at_instant(Instant{days(day).micros + (millis * 1000)}, std::nullopt);
}

/// A bare number is known by its length.
SpelledTime read_number(std::string_view whole, std::string_view fraction) {
  if (whole.size() == 5) return read_serial(whole, fraction);
  if (whole.size() == 8 && fraction.empty()) {
    return beyond_doubt(date_of(whole.substr(0, 4), value_of(whole.substr(4, 2)), whole.substr(6)));
  }
  if (whole.size() != 10 && whole.size() != 13) return {};
  const auto micros = value_of_fraction(std::string(whole).append(fraction), 16);
  constexpr Instant year_2200{seconds(7'258'118'400).micros};
  return Instant{micros} < year_2200 ? at_instant(Instant{micros}, Duration{}) : SpelledTime{};
}

}  // namespace

std::optional<SpelledTime> read_spelling(std::string_view cell) {
  const std::string text = folded(cell);
  Scanner scanner{text};
  const auto whole = scanner.take_digits();
  const auto fraction = scanner.take(".") || scanner.take(",") ? scanner.take_digits() : "";

  const auto time = scanner.rest.empty() ? read_number(whole, fraction) : read_date_and_clock(text);
  if (!time.day_first && !time.month_first) return std::nullopt;
  return time;
}

std::optional<Duration> read_clock(std::string_view cell) {
  const std::string text = folded(cell);
  Scanner scanner{text};
  if (scanner.take("0.") || scanner.take("0,")) {
    const auto fraction = scanner.take_digits();
    return scanner.rest.empty() ? read_serial("25569", fraction).since_midnight : std::nullopt;
  }
  const auto clock = take_clock(scanner);
  return scanner.rest.empty() ? clock : std::nullopt;
}

}  // namespace baize::gateway::table
