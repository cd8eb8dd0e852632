#pragma once

#include <optional>
#include <string_view>

#include "schemas/feed.h"

namespace baize::gateway::pokerstars {

/// A hand's first line, which must outlive it.
struct Header {
  /// Nothing when the line begins no hand.
  static std::optional<Header> of(std::string_view line);

  [[nodiscard]] feed::Stakes stakes_in(const Currency& currency) const;

  std::int64_t number = 0;
  std::int64_t tournament = 0;
  std::optional<feed::Written> time;
  /// The variant and the stakes.
  std::string_view game;
  std::string_view stakes;
  /// When the stakes end with one.
  std::optional<std::string_view> currency_code;
};

}  // namespace baize::gateway::pokerstars
