#include "gateway/importers/table/sheet_values.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

#include "events/text.h"
#include "events/time.h"
#include "gateway/importers/table/scanner.h"

namespace baize::gateway::table {
namespace {

using FormatKind = NumberFormat::Kind;

std::optional<double> stored_value(std::string_view stored) {
  double value = 0;
  const auto [end, error] = std::from_chars(stored.begin(), stored.end(), value);
  if (error != std::errc{} || end != stored.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}

std::string decimal_text(double value) {
  if (std::abs(value) >= 1e15) return fmt::format("{:.5E}", value);
  const auto whole_digits = std::ssize(fmt::format("{:.0f}", std::abs(value)));
  std::string text =
      fmt::format("{:.{}f}", value, std::clamp<std::ptrdiff_t>(15 - whole_digits, 1, 9));
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  // Three decimals could pass for a group of thousands.
  if (text.size() > 4 && text[text.size() - 4] == '.') text += '0';
  return text == "-0" ? "0" : text;
}

std::string moment_text(double serial, FormatKind kind, bool from_1904) {
  constexpr std::int64_t seconds_in_a_day = 86'400;
  const auto all_seconds = std::llround(serial * seconds_in_a_day);
  const auto second = all_seconds % seconds_in_a_day;
  std::string clock =
      fmt::format("{:02}:{:02}:{:02}", second / 3600, second / 60 % 60, second % 60);
  if (all_seconds < seconds_in_a_day) return clock;

  const auto serial_of_1970 = from_1904 ? 24'107 : 25'569;
  const Day day{static_cast<std::int32_t>((all_seconds / seconds_in_a_day) - serial_of_1970)};
  return kind == FormatKind::date && second == 0 ? to_text(day) : to_text(day) + " " + clock;
}

/// The part for positive numbers, without its quoted text, colours and locale.
std::string bare_code(std::string_view code) {
  std::string bare;
  for (Scanner scanner{code}; !scanner.rest.empty() && !scanner.take(";");) {
    if (scanner.take("\"")) {
      scanner.take_while([](char letter) { return letter != '"'; });
    } else if (scanner.take("[")) {
      scanner.take_while([](char letter) { return letter != ']'; });
    } else if (!scanner.take("\\") && !scanner.take("_") && !scanner.take("*")) {
      bare += scanner.rest.front();
    }
    if (!scanner.rest.empty()) scanner.rest.remove_prefix(1);
  }
  return lower_case(bare);
}

}  // namespace

NumberFormat built_in_format(int id) {
  const auto is_among = [id](int first, int last) { return id >= first && id <= last; };
  if (is_among(9, 10)) return {FormatKind::percentage};
  if (is_among(18, 22) || is_among(32, 33) || is_among(45, 47)) return {FormatKind::clock};
  if (is_among(14, 17) || is_among(27, 36) || is_among(50, 58)) return {FormatKind::date};
  return {};
}

NumberFormat format_of(std::string_view code) {
  const std::string bare = bare_code(code);
  const auto has = [&](const char* letters) { return bare.find_first_of(letters) != bare.npos; };
  if (has("%")) return {FormatKind::percentage};
  if (has("#")) return {};
  if (has("hs")) return {FormatKind::clock};
  if (has("dy") || (has("m") && !has("0"))) return {FormatKind::date};
  const bool is_padded = bare.find_first_not_of("0- ()") == std::string::npos;
  return {.least_digits = is_padded ? static_cast<std::size_t>(std::ranges::count(bare, '0')) : 0};
}

std::string plain_number(std::string_view stored) {
  const auto value = stored_value(stored);
  return value ? decimal_text(*value) : std::string(stored);
}

std::string text_of(std::string_view stored, NumberFormat format, bool from_1904) {
  constexpr double serial_of_year_10000 = 2'958'466;
  const auto value = stored_value(stored);
  if (!value) return std::string(stored);
  if (format.kind == FormatKind::percentage) return decimal_text(*value * 100) + "%";
  if (format.kind != FormatKind::number && *value >= 0 && *value < serial_of_year_10000)
    return moment_text(*value, format.kind, from_1904);

  const std::string text = decimal_text(*value);
  return std::ranges::all_of(text, is_digit) ? fmt::format("{:0>{}}", text, format.least_digits)
                                             : text;
}

}  // namespace baize::gateway::table
