#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace baize {

/// A count of minor units. Arithmetic throws std::overflow_error rather than wrap.
class Money {
 public:
  /// The most that one request may name.
  static constexpr std::int64_t limit = 10'000'000'000'000;

  constexpr Money() = default;
  constexpr explicit Money(std::int64_t minor) : minor_(minor) {}

  [[nodiscard]] constexpr std::int64_t minor() const { return minor_; }
  [[nodiscard]] constexpr bool is_zero() const { return minor_ == 0; }
  [[nodiscard]] constexpr bool is_positive() const { return minor_ > 0; }
  [[nodiscard]] constexpr bool is_negative() const { return minor_ < 0; }

  Money& operator+=(Money other) {
    if (__builtin_add_overflow(minor_, other.minor_, &minor_)) overflowed();
    return *this;
  }
  Money& operator-=(Money other) {
    if (__builtin_sub_overflow(minor_, other.minor_, &minor_)) overflowed();
    return *this;
  }
  friend Money operator+(Money left, Money right) { return left += right; }
  friend Money operator-(Money left, Money right) { return left -= right; }
  friend Money operator-(Money amount) { return Money{} - amount; }
  friend constexpr auto operator<=>(Money, Money) = default;

 private:
  [[noreturn]] static void overflowed();

  std::int64_t minor_ = 0;
};

/// A fraction, exact to a millionth.
struct Rate {
  static constexpr std::int64_t whole = 1'000'000;

  std::int64_t millionths = 0;

  friend constexpr auto operator<=>(Rate, Rate) = default;
};

/// `down` is towards zero and `half_up` away from it, so a refund mirrors its charge.
enum class Rounding : std::uint8_t { half_even, half_up, down };

/// amount * numerator / denominator, rounded once. The denominator must be positive.
Money scale(Money amount, std::int64_t numerator, std::int64_t denominator, Rounding rounding);

/// Shares an amount out in proportion, by largest remainder, ties to the earlier part.
/// The parts add up to the amount. No weight may be negative, and one must be positive.
std::vector<Money> share_out(Money amount, std::span<const std::int64_t> weights);

struct Currency {
  std::string code;
  /// Digits after the decimal point: 2 for EUR, 0 for JPY, 3 for KWD.
  int exponent = 2;
};

/// 100 for EUR, 1 for JPY.
inline std::int64_t minor_units_in_one(const Currency& currency) {
  std::int64_t units = 1;
  for (int digit = 0; digit < currency.exponent; ++digit) units *= 10;
  return units;
}

/// The ISO 4217 currency with this code.
std::optional<Currency> find_currency(std::string_view code);

/// Such as "-1,234.50".
std::string to_text(Money amount, const Currency& currency);

/// Such as "-1234.50", for programs.
std::string to_plain_text(Money amount, const Currency& currency);

}  // namespace baize
