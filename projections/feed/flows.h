#pragma once

// What a feed's reports do to money.

#include <climits>

#include "events/postings.h"
#include "schemas/feed.h"

namespace baize::feed {

/// The money type of a tournament's chips. No platform's code is as great.
inline constexpr std::int32_t chips = INT32_MAX;
inline constexpr std::string_view play_money = "PLAY";
inline constexpr std::string_view tournament_chips = "CHIPS";

Flows& operator+=(Flows& flows, const Flows& more);
Flows operator-(Flows flows);

Flows flows_of(const Hand& hand);
Flows flows_of(Move move, Money amount);
Flows flows_of(const Stay& stay);
Flows flows_of(const Discrepancy& discrepancy, bool written_off);

Money on_tables(const Flows& flows);
Money in_suspense(const Flows& flows);

const Mapping* mapping_of(const Feed& feed, std::int32_t money_type);
/// Nothing for a money type that is not mapped.
std::optional<std::string> currency_of(const Feed& feed, std::int32_t money_type);
/// Such as "12.50 USD".
std::string amount_text(const Feed& feed, std::int32_t money_type, Money amount);

/// None for chips, for play money, or for a money type that is not mapped.
Postings postings_for(const Feed& feed, std::int32_t money_type, const Flows& flows);

struct Booking {
  std::int32_t money_type;
  Flows flows;
};
Postings postings_for_change(const Feed& feed, const Booking& was, Booking is);

}  // namespace baize::feed
