#include "gateway/importers/table/amounts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "events/text.h"
#include "gateway/importers/table/decoding.h"
#include "gateway/importers/table/scanner.h"
#include "gateway/importers/table/sheet_values.h"

namespace baize::gateway::table {
namespace {

struct CurrencySign {
  std::string_view sign;
  /// The currencies that are written with it.
  std::string_view codes;
};

constexpr auto currency_signs = std::to_array<CurrencySign>({
    {"$",
     "USD CAD AUD NZD SGD HKD TWD MXN ARS CLP COP UYU DOP BRL BBD BSD BZD JMD TTD XCD FJD NAD"},
    {"US$", "USD"},
    {"C$", "CAD NIO"},
    {"CA$", "CAD"},
    {"A$", "AUD"},
    {"AU$", "AUD"},
    {"NZ$", "NZD"},
    {"S$", "SGD"},
    {"HK$", "HKD"},
    {"NT$", "TWD"},
    {"MX$", "MXN"},
    {"R$", "BRL"},
    {"€", "EUR"},
    {"£", "GBP EGP GIP"},
    {"¥", "JPY CNY"},
    {"円", "JPY"},
    {"元", "CNY TWD"},
    {"₩", "KRW"},
    {"원", "KRW"},
    {"₹", "INR"},
    {"Rs", "INR PKR LKR NPR MUR"},
    {"RM", "MYR"},
    {"Rp", "IDR"},
    {"₱", "PHP"},
    {"฿", "THB"},
    {"₫", "VND"},
    {"₪", "ILS"},
    {"₺", "TRY"},
    {"₽", "RUB"},
    {"₴", "UAH"},
    {"₦", "NGN"},
    {"kr", "SEK NOK DKK ISK"},
    {"zł", "PLN"},
    {"Kč", "CZK"},
    {"Ft", "HUF"},
    {"lei", "RON MDL"},
    {"S/", "PEN"},
    {"R", "ZAR"},
    {"KD", "KWD"},
});

/// The currencies that a sign or an ISO code can stand for. Empty when it is neither.
std::string_view codes_for(std::string_view sign) {
  const auto* const known = std::ranges::find(currency_signs, sign, &CurrencySign::sign);
  if (known != currency_signs.end()) return known->codes;
  return find_currency(sign) ? sign : "";
}

/// An amount as written, taken apart.
struct Written {
  bool negative = false;
  std::string currency_sign;
  /// Digits and the marks between them.
  std::string figures;
};

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at)) {
    text.replace(at, from.size(), to);
  }
}

/// Writes 1.250E+03 and 9.0E-01 out. Anything else is left as it is, and so is 1.25E+03, which is
/// what a spreadsheet saves for 1249 too.
std::string without_exponent(std::string_view figures) {
  Scanner scanner{figures};
  const auto whole = scanner.take_digits();
  const char mark = scanner.rest.starts_with(',') ? ',' : '.';
  const auto fraction = scanner.take({&mark, 1}) ? scanner.take_digits() : "";
  if (scanner.take("E-") || scanner.take("e-")) {
    const auto zeros = parse_integer(scanner.rest).value_or(0) - 1;
    if (whole.size() != 1 || zeros < 0 || zeros > 20) return std::string(figures);
    return fmt::format("0{}{:0>{}}{}", mark, whole, zeros + 1, fraction);
  }
  const bool has_exponent = scanner.take("E+") || scanner.take("e+");
  const auto exponent = has_exponent ? parse_integer(scanner.rest) : std::nullopt;
  if (!exponent || *exponent < 0 || *exponent > std::ssize(fraction)) return std::string(figures);

  // Four decimals cannot pass for a group of thousands.
  const auto moved = static_cast<std::size_t>(*exponent);
  return fmt::format("{}{}{}{:0<4}", whole, fraction.substr(0, moved), mark,
                     fraction.substr(moved));
}

std::optional<Written> take_apart(std::string_view cell) {
  std::string text = plain_forms(cell);
  for (const std::string_view dash : {"−", "–", "—"}) replace_all(text, dash, "-");
  replace_all(text, "’", "'");

  // The accounting format writes zero as a dash.
  if (text.ends_with('-') && std::ranges::none_of(text, is_digit)) text.back() = '0';
  auto first = text.find_first_of("0123456789");
  if (first == std::string::npos) return std::nullopt;
  const auto end = text.find_last_of("0123456789") + 1;
  // The point in ".50" is the number's; the one in "Rs.50" is the sign's.
  const std::string_view before(text.data(), first);
  if (before.ends_with(',') || (before.ends_with('.') && !before.ends_with("Rs."))) --first;

  Written written{.figures = without_exponent(text.substr(first, end - first))};
  std::string signs;
  for (const char letter : text.replace(first, end - first, "0")) {
    if (std::string_view("+-()0").find(letter) != std::string_view::npos) {
      signs += letter;
    } else if (letter != ' ') {
      written.currency_sign += letter;
    }
  }
  if (written.currency_sign.ends_with('.')) written.currency_sign.pop_back();
  if (!written.currency_sign.empty() && codes_for(written.currency_sign).empty())
    return std::nullopt;

  written.negative = signs == "-0" || signs == "0-" || signs == "(0)";
  if (!written.negative && signs != "0" && signs != "+0") return std::nullopt;
  return written;
}

/// The digits on each side of the decimal mark.
struct Decimal {
  std::string whole;
  std::string fraction;

  bool operator==(const Decimal&) const = default;
};

/// In threes, or in India's twos and then a three.
bool is_grouped(const std::vector<std::string_view>& groups) {
  const auto size = groups.size() > 2 ? groups[1].size() : 3;
  const auto has_size = [&](std::string_view group) { return group.size() == size; };
  const auto first = groups.front();
  return (size == 2 || size == 3) && !first.empty() && first.size() <= size && first[0] != '0' &&
         std::all_of(groups.begin() + 1, groups.end() - 1, has_size) && groups.back().size() == 3;
}

std::optional<Decimal> read_figures(std::string_view figures, char decimal_mark) {
  const auto sides = split(figures, decimal_mark);
  if (sides.size() > 2) return std::nullopt;
  Decimal number{std::string(sides.front()), std::string(sides.size() == 2 ? sides.back() : "")};

  if (const auto at = number.whole.find_first_of(".,' "); at != std::string::npos) {
    const char thousands_mark = number.whole[at];
    if (!is_grouped(split(number.whole, thousands_mark))) return std::nullopt;
    std::erase(number.whole, thousands_mark);
  }
  if (!std::ranges::all_of(number.whole + number.fraction, is_digit)) return std::nullopt;
  return number;
}

/// A program that keeps 2.95 in binary may write all 17 digits of it: 2.9500000000000002.
Decimal as_meant(const Decimal& number) {
  if (number.fraction.size() < 10 || number.whole.size() + number.fraction.size() < 16)
    return number;
  return read_figures(plain_number(number.whole + "." + number.fraction), '.').value_or(number);
}

/// The digits of number * 10^places, or nothing when that is not whole.
std::optional<std::string> minor_digits(const Decimal& written, int places) {
  const Decimal number = as_meant(written);
  std::string digits = number.whole + number.fraction;
  const auto kept =
      static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, std::ssize(number.whole) + places));
  if (digits.find_first_not_of('0', kept) != std::string::npos) return std::nullopt;
  digits.resize(kept, '0');
  return "0" + digits;
}

/// What a file's amounts show of its decimal mark.
struct Evidence {
  const Cell* needs_point = nullptr;
  const Cell* needs_comma = nullptr;
  bool point_splits_a_unit = false;
  bool comma_splits_a_unit = false;
  bool has_unmarked_thousands = false;

  void weigh(const Cell& cell, int places) {
    const auto written = take_apart(cell.text);
    if (!written) return;
    const auto by_point = read_figures(written->figures, '.');
    const auto by_comma = read_figures(written->figures, ',');
    if (by_point && !by_comma && !needs_point) needs_point = &cell;
    if (by_comma && !by_point && !needs_comma) needs_comma = &cell;
    if (!by_point || !by_comma) return;

    if (by_point == by_comma) {
      has_unmarked_thousands |= written->figures.size() > 3;
    } else {
      point_splits_a_unit |= !by_point->fraction.empty() && !minor_digits(*by_point, places);
      comma_splits_a_unit |= !by_comma->fraction.empty() && !minor_digits(*by_comma, places);
    }
  }

  [[nodiscard]] std::optional<char> decimal_mark() const {
    if (needs_point) return '.';
    if (needs_comma) return ',';
    if (has_unmarked_thousands || point_splits_a_unit == comma_splits_a_unit) return std::nullopt;
    return point_splits_a_unit ? ',' : '.';
  }
};

Refusing refuse_as_no_amount(const Cell& cell) {
  return refuse_cell(cell, Cause::not_a_number,
                     "is not an amount. Write it in plain figures, such as 1250 or 12.50.");
}

Refusing refuse_as_ambiguous(const Cell& cell, std::string figures) {
  const char mark = figures[figures.find_first_of(".,")];
  std::erase(figures, mark);
  return refuse_cell(
      cell, Cause::ambiguous_number,
      fmt::format("could be {} or have three decimals, and the rest of the file does "
                  "not say which. Save the amounts without thousands separators, "
                  "and with two or four decimals if they need any.",
                  figures));
}

Outcome<std::pair<Written, Decimal>> figures_in(const Cell& cell,
                                                std::optional<char> decimal_mark) {
  if (cell.empty()) return refuse_empty(cell);
  const auto written = take_apart(cell.text);
  if (!written) return refuse_as_no_amount(cell);
  const auto number = read_figures(written->figures, decimal_mark.value_or('.'));
  if (!number) return refuse_as_no_amount(cell);
  if (!decimal_mark && number != read_figures(written->figures, ',')) {
    return refuse_as_ambiguous(cell, written->figures);
  }
  return std::pair(*written, *number);
}

}  // namespace

Outcome<AmountReader> AmountReader::learn(std::span<const Cell* const> cells, Currency currency,
                                          int places) {
  Evidence evidence;
  for (const Cell* cell : cells) {
    evidence.weigh(*cell, places);
    if (!evidence.needs_point || !evidence.needs_comma) continue;
    const bool by_point = cell == evidence.needs_point;
    const Cell& other = by_point ? *evidence.needs_comma : *evidence.needs_point;
    return refuse_cell(*cell, Cause::ambiguous_number,
                       fmt::format("is written for a decimal {}, but {} on line {} for a decimal "
                                   "{}. Write all amounts one way.",
                                   by_point ? "point" : "comma", shown(other.text), other.line,
                                   by_point ? "comma" : "point"));
  }
  AmountReader reader(std::move(currency), places);
  reader.decimal_mark_ = evidence.decimal_mark();
  return reader;
}

Outcome<std::int64_t> AmountReader::read_number(const Cell& cell, int places) const {
  const auto figures = figures_in(cell, decimal_mark_);
  if (!figures) return refusal_of(figures);
  const auto& [written, number] = *figures;
  if (!written.currency_sign.empty())
    return refuse_cell(cell, Cause::not_a_number, "is money, where a plain number belongs.");
  const auto digits = minor_digits(number, places);
  if (!digits) {
    return refuse_cell(cell, Cause::too_precise,
                       places == 0 ? "is not a whole number. Round it."
                                   : fmt::format("has more than {} decimals. Round it.", places));
  }
  const auto count = parse_integer(*digits);
  if (!count || *count > Money::limit)
    return refuse_cell(cell, Cause::too_large, "is too large. Correct it.");
  return written.negative ? -*count : *count;
}

Outcome<Money> AmountReader::read(const Cell& cell) const {
  const auto figures = figures_in(cell, decimal_mark_);
  if (!figures) return refusal_of(figures);
  const auto& [written, number] = *figures;

  const std::string& sign = written.currency_sign;
  if (!sign.empty() && codes_for(sign).find(currency_.code) == std::string_view::npos) {
    return refuse_cell(cell, Cause::wrong_currency,
                       fmt::format("is not in {0}, which these books are kept in. Convert the "
                                   "amounts to {0}.",
                                   currency_.code));
  }
  const auto digits = minor_digits(number, places_);
  if (!digits) {
    return refuse_cell(cell, Cause::too_precise,
                       fmt::format("does not come to a multiple of {} {}. Check the unit that the "
                                   "file counts in, or round the amount.",
                                   to_text(Money{1}, currency_), currency_.code));
  }
  const auto minor = parse_integer(*digits);
  if (!minor || *minor > Money::limit) {
    return refuse_cell(cell, Cause::too_large,
                       fmt::format("comes to more than {} {}. Correct it.",
                                   to_text(Money{Money::limit}, currency_), currency_.code),
                       Money::limit);
  }
  return Money{written.negative ? -*minor : *minor};
}

}  // namespace baize::gateway::table
