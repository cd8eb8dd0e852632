#include "projections/lobby/public_name.h"

#include <algorithm>
#include <array>

#include "events/text.h"

namespace baize::lobby {
namespace {

using Words = std::vector<std::string_view>;

bool is_title(std::string_view word) {
  constexpr std::array titles{"dr", "dra", "mr", "mrs", "ms",  "prof",
                              "sr", "sra", "jr", "ii",  "iii", "iv"};
  if (word.ends_with('.')) word.remove_suffix(1);
  return std::ranges::count(titles, lower_case(word)) > 0;
}

/// Given names first, without titles.
Words words_in_order(std::string_view name) {
  Words words;
  for (const auto part : split(name, ',')) {
    const Words more = words_of(part);
    words.insert(words.begin(), more.begin(), more.end());
  }
  if (!std::ranges::all_of(words, is_title)) std::erase_if(words, is_title);
  return words;
}

std::string one_word(std::string_view word) {
  if (is_email(word)) return std::string(word.substr(0, word.find_first_of("._@")));
  const auto letters = letters_of(word);
  if (letters.size() == 1 || display_width(word) < 2 * letters.size()) return std::string(word);
  return std::string(letters.front()).append("*").append(letters.size() > 2 ? letters.back() : "");
}

}  // namespace

std::string first_name_and_initial(std::string_view name) {
  const Words words = words_in_order(name);
  if (words.empty()) return "";
  if (words.size() == 1) return one_word(words.front());
  return std::string(words.front())
      .append(" ")
      .append(letters_of(words.back()).front())
      .append(".");
}

}  // namespace baize::lobby
