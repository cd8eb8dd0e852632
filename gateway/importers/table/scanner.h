#pragma once

#include <algorithm>
#include <string_view>

namespace baize::gateway::table {

inline bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }
inline bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

/// Takes pieces off the front of a text, which must outlive it.
struct Scanner {
  std::string_view rest;

  bool take(std::string_view prefix) {
    if (!rest.starts_with(prefix)) return false;
    rest.remove_prefix(prefix.size());
    return true;
  }

  template <class Predicate>
  std::string_view take_while(Predicate holds) {
    const std::string_view taken(rest.begin(), std::ranges::find_if_not(rest, holds));
    rest.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_digits() { return take_while(is_digit); }
  void skip_spaces() {
    take_while([](char letter) { return letter == ' '; });
  }
};

}  // namespace baize::gateway::table
