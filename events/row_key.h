#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <type_traits>

#include "events/id.h"
#include "events/money.h"
#include "events/secrets.h"
#include "events/time.h"

namespace baize {

/// A row's table and key fields, packed so that byte order is field order. The bytes are held in
/// words, first byte highest, so that a key is built, compared and hashed in registers.
class RowKey {
 public:
  static constexpr std::size_t size = 28;

  /// With fewer parts than the table's key has, this is the first key that starts with them.
  template <class... Parts>
  [[gnu::flatten]] static RowKey of(std::uint16_t table, Parts... parts) {
    static_assert(sizeof table + (sizeof(Parts) + ... + 0) <= size, "the key is too wide");
    RowKey key;
    std::size_t at = 0;
    key.pack(at, table);
    (key.pack(at, parts), ...);
    return key;
  }

  /// The last key that starts with these parts.
  template <class... Parts>
  static RowKey last_of(std::uint16_t table, Parts... parts) {
    RowKey key = of(table, parts...);
    for (std::size_t at = sizeof table + (sizeof(Parts) + ... + 0); at < size;) {
      key.pack(at, std::uint8_t{0xff});
    }
    return key;
  }

  static RowKey from_bytes(const char* bytes) {
    RowKey key;
    std::memcpy(key.words_.data(), bytes, size);
    key.swap_bytes();
    return key;
  }

  void append_to(std::string& bytes) const {
    RowKey stored = *this;
    stored.swap_bytes();
    bytes.append(reinterpret_cast<const char*>(stored.words_.data()), size);
  }

  /// The neighbours in byte order, which make a bound exclusive.
  [[nodiscard]] RowKey next() const {
    RowKey key = *this;
    bool carry = (key.words_.back() += last_bit) == 0;
    for (std::size_t word = words_.size() - 1; carry && word > 0;)
      carry = ++key.words_[--word] == 0;
    return key;
  }
  [[nodiscard]] RowKey previous() const {
    RowKey key = *this;
    bool borrow = key.words_.back() == 0;
    key.words_.back() -= last_bit;
    for (std::size_t word = words_.size() - 1; borrow && word > 0;)
      borrow = key.words_[--word]-- == 0;
    return key;
  }

  /// From one to eight of its bytes, as a number that sorts as they do.
  [[nodiscard]] std::uint64_t part(std::size_t at, std::size_t width) const {
    const std::size_t shift = 8 * (at % 8);
    std::uint64_t bits = words_[at / 8] << shift;
    if (at % 8 + width > 8) bits |= words_[(at / 8) + 1] >> (64 - shift);
    return bits >> (64 - 8 * width);
  }
  [[nodiscard]] std::uint16_t table() const { return static_cast<std::uint16_t>(part(0, 2)); }

  friend bool operator==(const RowKey& left, const RowKey& right) {
    const auto differ = [&](std::size_t word) { return left.words_[word] ^ right.words_[word]; };
    return (differ(0) | differ(1) | differ(2) | differ(3)) == 0;
  }
  friend std::strong_ordering operator<=>(const RowKey& left, const RowKey& right) {
    return left.words_ <=> right.words_;
  }

  /// The same in every process, since filters on disk are made of it.
  [[nodiscard]] std::uint64_t hash() const {
    const auto fold = [](std::uint64_t left, std::uint64_t right) {
      const auto product =
          __uint128_t{left ^ 0xa076'1d64'78bd'642f} * (right ^ 0xe703'7ed1'a0b4'28db);
      return static_cast<std::uint64_t>(product ^ (product >> 64));
    };
    return fold(fold(words_[0], words_[1]), fold(words_[2], words_[3]));
  }
  struct Hash {
    std::size_t operator()(const RowKey& key) const { return key.hash(); }
  };

  /// The same fields under another table's number.
  [[nodiscard]] RowKey in_table(std::uint16_t table) const {
    RowKey key = *this;
    key.words_[0] = (std::uint64_t{table} << 48) | (words_[0] << 16 >> 16);
    return key;
  }

 private:
  using Words = std::array<std::uint64_t, 4>;
  /// Of the last byte, in the last word. The bits below it stay zero.
  static constexpr std::uint64_t last_bit = std::uint64_t{1} << (8 * (sizeof(Words) - size));

  void swap_bytes() {
    for (std::uint64_t& word : words_) word = __builtin_bswap64(word);
  }

  /// With the sign bit flipped, so that negative numbers come first.
  template <class Number>
    requires std::is_integral_v<Number> || std::is_enum_v<Number>
  void pack(std::size_t& at, Number number) {
    auto bits = static_cast<std::uint64_t>(number) << (64 - 8 * sizeof(Number));
    if constexpr (std::is_signed_v<Number>) bits ^= std::uint64_t{1} << 63;
    const std::size_t shift = 8 * (at % 8);
    words_[at / 8] |= bits >> shift;
    if (at % 8 + sizeof(Number) > 8) words_[(at / 8) + 1] |= bits << (64 - shift);
    at += sizeof(Number);
  }
  template <class Kind>
  void pack(std::size_t& at, Id<Kind> id) {
    pack(at, id.bits);
  }
  void pack(std::size_t& at, Money amount) { pack(at, amount.minor()); }
  void pack(std::size_t& at, Instant instant) { pack(at, instant.micros); }
  void pack(std::size_t& at, Day day) { pack(at, day.number); }
  void pack(std::size_t& at, Digest digest) {
    pack(at, digest.high);
    pack(at, digest.low);
  }

  Words words_{};
};

}  // namespace baize
