#pragma once

#include <string_view>

#include "events/outcome.h"
#include "schemas/feed_api.h"
#include "schemas/feed_intake.h"

namespace baize::gateway {

inline constexpr std::string_view no_hands =
    "The file holds no PokerStars hand history in English.";

/// PokerStars hand histories, as text. A hand that cannot be read is listed and the rest go on.
/// Refuses a file in which no hand begins.
Outcome<feed::TakeHistories> read_histories(const feed::ImportHands& options, std::string_view file,
                                            const Currency& currency);

/// Where the last line that begins a hand starts, for cutting a long file into parts.
std::optional<std::size_t> start_of_last_hand(std::string_view text);

}  // namespace baize::gateway
