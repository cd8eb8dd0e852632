#include "gateway/importers/statement.h"

#include <algorithm>
#include <array>

#include "events/text.h"
#include "gateway/importers/table/amounts.h"
#include "gateway/importers/table/table.h"
#include "gateway/importers/table/times.h"

namespace baize::gateway::card_processor {
namespace {

using table::Column;
using table::Row;

namespace column {

constexpr Column date{.name = "transaction_date",
                      .aliases = {"date", "created", "created_utc", "timestamp"}};
/// Before the processor's fee, which the books do not know.
constexpr Column amount{.name = "gross_amount",
                        .aliases = {"gross", "transaction_amount", "amount"}};
constexpr Column reference{.name = "reference",
                           .aliases = {"auth_code", "approval_code", "transaction_id", "id"},
                           .optional = true};
constexpr Column type{.name = "transaction_type", .aliases = {"type"}, .optional = true};
constexpr Column status{.name = "status", .optional = true};
constexpr Column currency{.name = "currency", .optional = true};

constexpr std::array all{date, amount, reference, type, status, currency};

}  // namespace column

constexpr table::Limits limits{.bytes = std::size_t{4} << 20U, .rows = 50'000};

bool is_one_of(const table::Cell& cell, std::initializer_list<std::string_view> words) {
  return std::ranges::count(words, folded(cell.text)) > 0;
}

/// A total, a payment that never went through, or the processor's own dealings with the venue.
bool is_no_payment(const Row& row) {
  const bool is_total = (row[column::date].empty() || says_total(row[column::date])) &&
                        std::ranges::any_of(row.cells, table::says_total);
  return is_total ||
         is_one_of(row[column::status], {"failed", "declined", "cancelled", "canceled"}) ||
         is_one_of(row[column::type], {"payout", "fee"});
}

/// Whether the last row has nothing but the sum of those above it.
bool ends_in_bare_total(std::span<const Row> rows, const table::AmountReader& amounts) {
  if (rows.size() < 2 || !rows.back()[column::date].empty() ||
      !rows.back()[column::reference].empty())
    return false;
  Money sum;
  for (const Row& row : rows.first(rows.size() - 1))
    sum += amounts.read(row[column::amount]).value_or(Money{});
  return amounts.read(rows.back()[column::amount]) == sum;
}

Outcome<StatementLine> read_line(const Row& row, const table::TimeReader& times,
                                 const table::AmountReader& amounts, const Currency& currency) {
  if (const auto& code = row[column::currency];
      !code.empty() && folded(code.text) != folded(currency.code)) {
    return refuse_cell(code, Cause::not_allowed,
                       "is not " + currency.code + ", which the books are kept in.");
  }
  const auto date = times.day(row[column::date]);
  if (!date) return refusal_of(date);
  const auto amount = amounts.read(row[column::amount]);
  if (!amount) return refusal_of(amount);
  const bool lacks_its_sign =
      amount->is_positive() && is_one_of(row[column::type], {"refund", "chargeback", "reversal"});
  return StatementLine{row.line, *date, lacks_its_sign ? -*amount : *amount,
                       row[column::reference].text};
}

}  // namespace

Outcome<std::vector<StatementLine>> read_statement(std::string_view file, const Currency& currency,
                                                   std::optional<spreadsheets::DateOrder> dates) {
  auto rows = table::read(file, column::all, limits);
  if (!rows) return refusal_of(rows);
  std::erase_if(*rows, is_no_payment);
  const auto amounts = table::AmountReader::learn(cells_of(*rows, {&column::amount, 1}), currency,
                                                  currency.exponent);
  if (!amounts) return refusal_of(amounts);
  if (ends_in_bare_total(*rows, *amounts)) rows->pop_back();
  const auto times = table::TimeReader::learn(cells_of(*rows, {&column::date, 1}), dates);
  if (!times) return refusal_of(times);

  std::vector<StatementLine> lines;
  for (const Row& row : *rows) {
    auto line = read_line(row, *times, *amounts, currency);
    if (!line) return refusal_of(line);
    lines.push_back(std::move(*line));
  }
  return lines;
}

}  // namespace baize::gateway::card_processor
