#pragma once

#include <span>
#include <tl/expected.hpp>

#include "gateway/importers/pokerstars/header.h"
#include "schemas/feed_intake.h"

namespace baize::gateway::pokerstars {

inline constexpr std::string_view summary = "*** SUMMARY ***";

struct Line {
  /// Without the space around it.
  std::string_view text;
  std::int64_t number = 0;
};

/// `lines` begin with the header's. Nothing for a hand that was cancelled.
tl::expected<std::optional<feed::HandReport>, feed::Unreadable> read_hand(
    const Header& header, std::span<const Line> lines);

}  // namespace baize::gateway::pokerstars
