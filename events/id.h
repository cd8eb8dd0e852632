#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace baize {

/// An event's place in the log, from 1. Zero is the empty log.
using Position = std::int64_t;

/// The id of a thing of one kind. The generator names each kind: PlayerId, GameId.
template <class Kind>
struct Id {
  std::uint64_t bits = 0;

  [[nodiscard]] constexpr bool is_nobody() const { return bits == 0; }
  friend constexpr auto operator<=>(Id, Id) = default;
};

using AnyId = Id<struct AnyKind>;

template <class To = AnyId, class Kind>
constexpr To id_cast(Id<Kind> id) {
  return To{id.bits};
}

// An id is the position of the event that introduced it, its log's origin, and a serial number
// within that event. So ids need no counter, sort by age, and lead back to their event.
inline constexpr int origin_bits = 22;
inline constexpr int position_bits = 36;
inline constexpr int serial_bits = 6;

AnyId make_id(std::int64_t origin, Position position, int serial);
std::int64_t origin_of(AnyId id);
Position position_of(AnyId id);

/// Stands for text that is no id at all. Nothing has it, so it is simply not found.
inline constexpr AnyId unknown_id{~std::uint64_t{0}};

/// Thirteen letters and digits.
std::string to_text(AnyId id);
std::optional<AnyId> parse_id(std::string_view text);

template <class Kind>
std::string to_text(Id<Kind> id) {
  return to_text(id_cast(id));
}

}  // namespace baize
