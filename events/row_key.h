#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <type_traits>

#include "events/id.h"
#include "events/money.h"
#include "events/secrets.h"
#include "events/time.h"

namespace baize {

/// A row's table and key fields, packed so that byte order is field order.
class RowKey {
 public:
  static constexpr std::size_t size = 28;

  /// With fewer parts than the table's key has, this is the first key that starts with them.
  template <class... Parts>
  static RowKey of(std::uint16_t table, Parts... parts) {
    return padded(0x00, table, parts...);
  }

  /// The last key that starts with these parts.
  template <class... Parts>
  static RowKey last_of(std::uint16_t table, Parts... parts) {
    return padded(0xff, table, parts...);
  }

  static RowKey from_bytes(const char* bytes) {
    RowKey key;
    std::memcpy(key.bytes_.data(), bytes, size);
    return key;
  }

  /// The neighbours in byte order, which make a bound exclusive.
  [[nodiscard]] RowKey next() const {
    RowKey key = *this;
    for (std::size_t byte = size; byte > 0 && ++key.bytes_[byte - 1] == 0x00;) --byte;
    return key;
  }
  [[nodiscard]] RowKey previous() const {
    RowKey key = *this;
    for (std::size_t byte = size; byte > 0 && --key.bytes_[byte - 1] == 0xff;) --byte;
    return key;
  }

  [[nodiscard]] std::uint16_t table() const {
    return static_cast<std::uint16_t>(bytes_[0] << 8 | bytes_[1]);
  }
  [[nodiscard]] std::string_view bytes() const {
    return {reinterpret_cast<const char*>(bytes_.data()), size};
  }

  friend bool operator==(const RowKey& left, const RowKey& right) {
    return std::memcmp(left.bytes_.data(), right.bytes_.data(), size) == 0;
  }
  friend std::strong_ordering operator<=>(const RowKey& left, const RowKey& right) {
    return std::memcmp(left.bytes_.data(), right.bytes_.data(), size) <=> 0;
  }

  template <class State>
  friend State AbslHashValue(State state, const RowKey& key) {  // NOLINT(*-identifier-naming)
    // As words, which Abseil mixes inline; as bytes they would go to a call.
    std::array<std::uint64_t, 4> words{};
    std::memcpy(words.data(), key.bytes_.data(), size);
    return State::combine(std::move(state), words[0], words[1], words[2], words[3]);
  }

 private:
  template <class... Parts>
  static RowKey padded(unsigned char padding, Parts... parts) {
    static_assert((sizeof(Parts) + ...) <= size, "the key's fields are too wide");
    RowKey key;
    key.bytes_.fill(padding);
    unsigned char* out = key.bytes_.data();
    (pack(out, parts), ...);
    return key;
  }

  /// Big-endian, with the sign bit flipped so that negative numbers come first.
  template <class Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number>
  static void pack(unsigned char*& out, Number number) {
    auto bits = static_cast<std::uint64_t>(number) << (64 - 8 * sizeof(Number));
    if constexpr (std::is_signed_v<Number>) bits ^= std::uint64_t{1} << 63;
    for (std::size_t byte = 0; byte < sizeof(Number); ++byte) {
      *out++ = static_cast<unsigned char>(bits >> (56 - 8 * byte));
    }
  }
  template <class Kind>
  static void pack(unsigned char*& out, Id<Kind> id) {
    pack(out, id.bits);
  }
  static void pack(unsigned char*& out, Money amount) { pack(out, amount.minor()); }
  static void pack(unsigned char*& out, Instant at) { pack(out, at.micros); }
  static void pack(unsigned char*& out, Day day) { pack(out, day.number); }
  static void pack(unsigned char*& out, Digest digest) {
    pack(out, digest.high);
    pack(out, digest.low);
  }

  std::array<unsigned char, size> bytes_{};
};

}  // namespace baize
