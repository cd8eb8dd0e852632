#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>

#include "events/money.h"
#include "events/outcome.h"
#include "gateway/importers/table/cell.h"

namespace baize::gateway::table {

/// Reads one file's amounts exactly: `1,234.50`, `1.234,50`, `1 234,5`, `-$12`, `(12)`, `12- EUR`.
///
/// Whether `1.234` has a decimal or a thousands mark is decided once for the file. Any amount that
/// reads only one way decides it. Failing that, it is a thousands mark when a decimal one would
/// split a minor unit and the file marks all its thousands. Otherwise the amount is refused.
class AmountReader {
 public:
  /// `cells` are all the file's amounts. One in the file is 10^places minor units, so `places` is
  /// the currency's exponent for a file that counts whole units. It may be negative.
  static Outcome<AmountReader> learn(std::span<const Cell* const> cells, Currency currency,
                                     int places);

  /// At most Money::limit either way. Refuses an empty cell, and never rounds.
  [[nodiscard]] Outcome<Money> read(const Cell& cell) const;
  /// What is not money, such as a quantity, as a count of 10^-places. It is bounded alike.
  [[nodiscard]] Outcome<std::int64_t> read_number(const Cell& cell, int places) const;

 private:
  AmountReader(Currency currency, int places) : currency_(std::move(currency)), places_(places) {}

  Currency currency_;
  int places_;
  std::optional<char> decimal_mark_;
};

}  // namespace baize::gateway::table
