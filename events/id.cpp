#include "events/id.h"

#include <array>

#include "events/errors.h"

namespace baize {
namespace {

/// Crockford's base 32, which leaves out the letters that look like digits.
constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t length = 13;

constexpr std::uint8_t no_digit = 0xff;
constexpr auto digits = [] {
  std::array<std::uint8_t, 256> by_letter{};
  by_letter.fill(no_digit);
  for (std::uint8_t digit = 0; const unsigned char letter : alphabet) by_letter[letter] = digit++;
  return by_letter;
}();

}  // namespace

AnyId make_id(std::int64_t origin, Position position, int serial) {
  ensure(position >> position_bits == 0 && serial >> serial_bits == 0, "an id is out of range");
  const auto event = static_cast<std::uint64_t>(position) << origin_bits | origin;
  return {event << serial_bits | serial};
}

std::int64_t origin_of(AnyId id) {
  return static_cast<std::int64_t>(id.bits >> serial_bits) & ((std::int64_t{1} << origin_bits) - 1);
}

Position position_of(AnyId id) {
  return static_cast<Position>(id.bits >> (origin_bits + serial_bits));
}

std::string to_text(AnyId id) {
  std::string text(length, '0');
  for (auto letter = text.rbegin(); id.bits != 0; ++letter, id.bits >>= 5) {
    *letter = alphabet[id.bits & 31];
  }
  return text;
}

std::optional<AnyId> parse_id(std::string_view text) {
  if (text.size() != length) return std::nullopt;
  AnyId id;
  for (const unsigned char letter : text) {
    const std::uint8_t digit = digits[letter];
    if (digit == no_digit || id.bits >> 59 != 0) return std::nullopt;
    id.bits = id.bits << 5 | digit;
  }
  return id.is_nobody() ? std::nullopt : std::optional(id);
}

}  // namespace baize
