#include "events/money.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "events/errors.h"

namespace baize {
namespace {

using Wide = __int128;

Wide magnitude(Wide number) { return number < 0 ? -number : number; }

bool rounds_away(Wide quotient, Wide twice_remainder, Wide denominator, Rounding rounding) {
  if (rounding == Rounding::down) return false;
  if (twice_remainder != denominator) return twice_remainder > denominator;
  return rounding == Rounding::half_up || quotient % 2 == 1;
}

Money narrowed(Wide size, bool negative) {
  if (size > INT64_MAX) throw std::overflow_error("an amount is too large to count");
  return Money{static_cast<std::int64_t>(negative ? -size : size)};
}

}  // namespace

void Money::overflowed() { throw std::overflow_error("an amount is too large to count"); }

Money scale(Money amount, std::int64_t numerator, std::int64_t denominator, Rounding rounding) {
  ensure(denominator > 0, "a denominator must be positive");
  const Wide product = Wide{amount.minor()} * numerator;
  const Wide quotient = magnitude(product) / denominator;
  const Wide remainder = magnitude(product) % denominator;
  const bool away = rounds_away(quotient, 2 * remainder, denominator, rounding);
  return narrowed(away ? quotient + 1 : quotient, product < 0);
}

std::vector<Money> share_out(Money amount, std::span<const std::int64_t> weights) {
  const Wide total = std::accumulate(weights.begin(), weights.end(), Wide{0});
  ensure(total > 0 && std::ranges::min(weights) >= 0, "an amount needs weights to be shared by");

  const Wide size = magnitude(amount.minor());
  std::vector<Money> parts;
  Money left = amount;
  for (const auto weight : weights) {
    left -= parts.emplace_back(narrowed(size * weight / total, amount.is_negative()));
  }

  std::vector<std::size_t> order(weights.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t part) { return size * weights[part] % total; });
  const Money unit{amount.is_negative() ? -1 : 1};
  for (auto part = order.begin(); !left.is_zero(); ++part) {
    parts[*part] += unit;
    left -= unit;
  }
  return parts;
}

std::string to_text(Money amount, const Currency& currency) {
  const auto decimals = static_cast<std::size_t>(currency.exponent);
  std::string text = std::to_string(static_cast<std::uint64_t>(magnitude(amount.minor())));
  if (text.size() <= decimals) text.insert(0, decimals + 1 - text.size(), '0');
  std::size_t whole = text.size() - decimals;
  if (decimals > 0) text.insert(whole, ".");
  for (; whole > 3; whole -= 3) text.insert(whole - 3, ",");
  return amount.is_negative() ? "-" + text : text;
}

std::string to_plain_text(Money amount, const Currency& currency) {
  std::string text = to_text(amount, currency);
  std::erase(text, ',');
  return text;
}

}  // namespace baize
