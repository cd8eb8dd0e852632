#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "events/text.h"
#include "gateway/importers/old_till/files.h"
#include "gateway/importers/old_till/reading.h"

namespace baize::gateway::old_till {
namespace {

using moving_in::ItemLine;

constexpr std::size_t most_menu_items = 5000;

/// Reads `6%`, and a bare `6` or `0.06`. Bare rates are fractions when every one is below 1.
class TaxReader {
 public:
  TaxReader(std::span<const table::Row> rows, const table::AmountReader& amounts)
      : amounts_(amounts) {
    bare_are_percent_ = std::ranges::any_of(rows, [&](const table::Row& row) {
      return amounts.read_number(row[item::tax], 6).value_or(0) >= Rate::whole;
    });
  }

  /// Without its sign, for the amounts to learn from.
  static table::Cell figures_of(table::Cell cell) {
    if (cell.text.ends_with('%'))
      cell.text = std::string(trimmed(cell.text.substr(0, cell.text.size() - 1)));
    return cell;
  }

  [[nodiscard]] Outcome<Rate> read(const table::Cell& cell) const {
    const bool is_percent = bare_are_percent_ || cell.text.ends_with('%');
    const auto millionths = amounts_.read_number(figures_of(cell), is_percent ? 4 : 6);
    if (millionths && *millionths >= 0 && *millionths <= Rate::whole) return Rate{*millionths};
    return refuse_cell(cell, Cause::not_a_number,
                       "is not a rate of tax. Write it like 6% or 7.25%.");
  }

 private:
  const table::AmountReader& amounts_;
  bool bare_are_percent_;
};

Outcome<ItemLine> read_item(const table::Row& row, const table::AmountReader& amounts,
                            const TaxReader& taxes) {
  Values values(row, amounts);
  values.need(item::name);
  ItemLine line{.line = row.line,
                .name = values.text(item::name, 100).value_or(""),
                .category = values.text(item::category, 40),
                .price = values.money(item::price).value_or(Money{}),
                .stock = values.count(item::stock)};
  if (!is_void(row[item::tax])) line.tax_rate = values.keep(taxes.read(row[item::tax]));
  return values.finish(std::move(line));
}

}  // namespace

Outcome<moving_in::ImportMenu> read_menu(const moving_in::MenuOptions& options,
                                         std::string_view file, const Currency& currency) {
  auto listed = read_listed(file, options.sheet, item::all, options.columns, most_menu_items);
  if (!listed) return refusal_of(listed);
  auto& rows = listed->rows;
  if (rows.size() > 1 && says_total(rows.back()[item::name]) && rows.back()[item::category].empty())
    rows.pop_back();

  std::vector<table::Cell> rates;
  rates.reserve(rows.size());
  for (const table::Row& row : rows) rates.push_back(TaxReader::figures_of(row[item::tax]));
  auto figures = cells_of(rows, std::array{item::price, item::stock});
  for (const table::Cell& rate : rates) figures.push_back(&rate);
  const auto amounts = table::AmountReader::learn(figures, currency, currency.exponent);
  if (!amounts) return refusal_of(amounts);
  const TaxReader taxes(rows, *amounts);

  moving_in::ImportMenu command{.replace = options.replace, .unread = listed->unread};
  std::map<std::pair<std::string, std::string>, std::int64_t> seen;
  for (const table::Row& row : rows) {
    auto line = read_item(row, *amounts, taxes);
    if (!line) return refusal_of(line);
    const auto [first, is_new] =
        seen.try_emplace({folded(line->name), folded(line->category.value_or(""))}, row.line);
    if (!is_new) {
      return refuse_cell(row[item::name], Cause::duplicate_row,
                         fmt::format("is on line {} too. Rename or delete one.", first->second));
    }
    command.lines.push_back(std::move(*line));
  }
  return command;
}

}  // namespace baize::gateway::old_till
