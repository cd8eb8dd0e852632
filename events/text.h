#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace baize {

/// How many characters the text has, or nothing when it is not UTF-8 or holds a NUL.
std::optional<std::size_t> count_characters(std::string_view text);

bool has_control_characters(std::string_view text);

/// Something, an @ and something, with no spaces. Only sending to it can tell more.
bool is_email(std::string_view text);

/// Without the white space around it, of no width too.
std::string_view trimmed(std::string_view text);

/// With A to Z in lower case.
std::string lower_case(std::string_view text);

/// For matching names: without case or accents, and with single spaces. "JOÃO" gives "joao".
std::string folded(std::string_view text);

std::vector<std::string_view> words_of(std::string_view text);
/// As a reader sees them, each with its accents.
std::vector<std::string_view> letters_of(std::string_view text);

/// Safe to print on a terminal: control and direction characters become U+FFFD.
std::string printable(std::string_view text);

/// The columns it takes on a terminal.
std::size_t display_width(std::string_view text);

std::vector<std::string_view> split(std::string_view text, char separator);

/// Digits with an optional minus, and nothing else.
std::optional<std::int64_t> parse_integer(std::string_view text);

/// "BoughtIn" gives "bought_in".
std::string snake_case(std::string_view name);

/// "by_buy_in" gives "by buy in".
std::string spaced(std::string_view name);

std::string to_hex(std::string_view bytes);

}  // namespace baize
