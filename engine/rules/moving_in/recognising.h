#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "projections/reading.h"
#include "schemas/moving_in.h"
#include "schemas/moving_in_api.h"

namespace baize::moving_in {

/// The system under which players have the old till's ids.
inline constexpr std::string_view old_till_system = "old_till";

/// An id or an invoice's number, without what a spreadsheet does to one that it takes for an
/// amount: `05001` and `5,001` are both `5001`.
std::string plain_key(std::string_view number);

Marks marks_of(const Secrets& secrets, const MemberLine& line);
/// What an arrival with these marks can be found by.
std::vector<Digest> handles_of(const Secrets& secrets, const Marks& marks);
/// What a player's arrivals can be found by.
Digest handle_of(const Secrets& secrets, PlayerId player);

/// For each line, whom the books already take it for, and no arrival twice. A player who was
/// registered by hand has an arrival with no id, and a stranger one with no player either.
std::vector<Arrival> recognise(const Reading& at, std::span<const MemberLine> lines);

}  // namespace baize::moving_in
