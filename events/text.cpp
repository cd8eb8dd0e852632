#include "events/text.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <utility>

namespace baize {
namespace {

constexpr std::int32_t malformed = -1;

/// Takes one character off the front, or one byte when that is not UTF-8.
std::int32_t take_character(std::string_view& text) {
  if (const auto byte = static_cast<unsigned char>(text.front()); byte < 0x80) {
    text.remove_prefix(1);
    return byte;
  }
  std::int32_t character = malformed;
  const auto size = utf8proc_iterate(reinterpret_cast<const std::uint8_t*>(text.data()),
                                     static_cast<utf8proc_ssize_t>(text.size()), &character);
  text.remove_prefix(size > 0 ? size : 1);
  return size > 0 ? character : malformed;
}

void append(std::string& text, std::int32_t character) {
  std::array<std::uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(character, bytes.data()));
}

bool is_control(std::int32_t character) {
  return character < 0x20 || (character >= 0x7f && character <= 0x9f);
}

bool is_space(std::int32_t character) {
  if (character >= 0x80) return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
  return character == ' ' || (character >= '\t' && character <= '\r');
}

bool is_visible_ascii(char letter) { return letter > ' ' && letter < 0x7f; }

/// Letters whose stroke or ligature Unicode does not count as an accent, as people type them.
std::string_view plain_spelling(std::int32_t character) {
  static constexpr std::array<std::pair<std::int32_t, std::string_view>, 9> spellings{
      {{U'ø', "o"},
       {U'ł', "l"},
       {U'đ', "d"},
       {U'ð', "d"},
       {U'ħ', "h"},
       {U'ı', "i"},
       {U'æ', "ae"},
       {U'œ', "oe"},
       {U'þ', "th"}}};
  for (const auto& [letter, spelling] : spellings) {
    if (letter == character) return spelling;
  }
  return {};
}

bool is_upper(char letter) { return letter >= 'A' && letter <= 'Z'; }
char to_lower(char letter) { return is_upper(letter) ? static_cast<char>(letter + 32) : letter; }

std::string_view take_word(std::string_view& text) {
  const std::string_view whole = text;
  for (std::string_view ahead = text; !ahead.empty() && !is_space(take_character(ahead));) {
    text = ahead;
  }
  return whole.substr(0, whole.size() - text.size());
}

}  // namespace

std::optional<std::size_t> count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) {
    if (take_character(text) <= 0) return std::nullopt;
  }
  return count;
}

bool has_control_characters(std::string_view text) {
  while (!text.empty()) {
    if (is_control(take_character(text))) return true;
  }
  return false;
}

bool is_email(std::string_view text) {
  const auto at = text.rfind('@');
  const auto visible = [](unsigned char byte) { return byte > ' '; };
  return at != std::string_view::npos && at > 0 && at + 1 < text.size() &&
         std::ranges::all_of(text, visible);
}

std::string_view trimmed(std::string_view text) {
  if (!text.empty() && is_visible_ascii(text.front()) && is_visible_ascii(text.back())) return text;
  const char* first = nullptr;
  const char* end = nullptr;
  while (!text.empty()) {
    const char* start = text.data();
    const auto character = take_character(text);
    if (is_space(character) || character == 0x200b || character == 0xfeff) continue;
    if (!first) first = start;
    end = text.data();
  }
  return first ? std::string_view(first, end) : std::string_view("");
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

std::string folded(std::string_view text) {
  constexpr int options = UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD |
                          UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
  std::uint8_t* mapped = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const std::uint8_t*>(text.data()),
                                 static_cast<utf8proc_ssize_t>(text.size()), &mapped,
                                 static_cast<utf8proc_option_t>(options));  // NOLINT(*EnumCast*)
  const std::unique_ptr<std::uint8_t, decltype(&std::free)> owner(mapped, std::free);
  if (size < 0) return lower_case(text);

  std::string result;
  auto rest = trimmed({reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(size)});
  while (!rest.empty()) {
    const auto character = take_character(rest);
    if (is_space(character)) {
      if (!result.ends_with(' ')) result += ' ';
    } else if (const auto spelling = plain_spelling(character); !spelling.empty()) {
      result += spelling;
    } else {
      append(result, character);
    }
  }
  return result;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text)) words.push_back(take_word(text));
  return words;
}

std::vector<std::string_view> letters_of(std::string_view text) {
  std::vector<std::string_view> letters;
  for (utf8proc_int32_t previous = 0; !text.empty();) {
    const char* start = text.data();
    const auto character = take_character(text);
    if (utf8proc_grapheme_break(std::exchange(previous, character), character) || letters.empty())
      letters.emplace_back(start, 0);
    letters.back() = {letters.back().data(), text.data()};
  }
  return letters;
}

std::string printable(std::string_view text) {
  std::string result;
  while (!text.empty()) {
    const auto character = take_character(text);
    const bool reorders = (character >= 0x2028 && character <= 0x202e) ||
                          (character >= 0x2066 && character <= 0x2069);
    append(result, is_control(character) || reorders ? 0xfffd : character);
  }
  return result;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += utf8proc_charwidth(std::max(take_character(text), 0));
  return width;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  parts.reserve(std::ranges::count(text.substr(0, 256), separator) + 1);
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

std::string snake_case(std::string_view name) {
  std::string result;
  for (const char letter : name) {
    if (is_upper(letter) && !result.empty()) result += '_';
    result += to_lower(letter);
  }
  return result;
}

std::string spaced(std::string_view name) {
  std::string result(name);
  std::ranges::replace(result, '_', ' ');
  return result;
}

std::string to_hex(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex(2 * bytes.size(), '0');
  for (auto out = hex.begin(); const unsigned char byte : bytes) {
    *out++ = digits[byte >> 4];
    *out++ = digits[byte & 15];
  }
  return hex;
}

}  // namespace baize
