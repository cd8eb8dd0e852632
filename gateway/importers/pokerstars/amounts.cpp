#include "gateway/importers/pokerstars/amounts.h"

#include <array>
#include <string>

#include "events/text.h"

namespace baize::gateway::pokerstars {
namespace {

using table::is_digit;

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> symbols{{
    {"$", "USD"},
    {"€", "EUR"},
    {"£", "GBP"},
    {"¥", "CNY"},
    {"￥", "CNY"},
    {"₹", "INR"},
    {"Rs. ", "INR"},
    {"C$", "CAD"},
    {"R$", "BRL"},
    {"", "PLAY"},
}};

}  // namespace

std::string_view take_symbol(Scanner& text) {
  for (const auto& [symbol, code] : symbols) {
    if (!symbol.empty() && text.take(symbol)) return symbol;
  }
  return text.take_while([](char byte) { return !table::is_ascii(byte); });
}

std::optional<Money> take_amount(Scanner& text, const Currency& currency) {
  take_symbol(text);
  std::string whole(text.take_digits());
  std::string fraction;
  while (fraction.empty() && text.rest.size() > 1 && is_digit(text.rest[1])) {
    const bool is_comma = text.take(",");
    if (!is_comma && !text.take(".")) break;
    const std::string_view digits = text.take_digits();
    (is_comma && digits.size() == 3 ? whole : fraction) += digits;
  }
  const auto places = static_cast<std::size_t>(currency.exponent);
  if (whole.empty() || fraction.find_first_not_of('0', places) != std::string::npos)
    return std::nullopt;
  fraction.resize(places, '0');
  const auto minor = parse_integer(whole + fraction);
  return minor && *minor <= Money::limit ? std::optional(Money{*minor}) : std::nullopt;
}

std::optional<std::string_view> code_of(std::string_view symbol) {
  for (const auto& [known, code] : symbols) {
    if (known == symbol) return code;
  }
  return std::nullopt;
}

}  // namespace baize::gateway::pokerstars
