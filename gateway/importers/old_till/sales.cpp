#include <algorithm>
#include <map>

#include "gateway/importers/old_till/files.h"
#include "gateway/importers/old_till/reading.h"
#include "gateway/importers/old_till/sale_times.h"

namespace baize::gateway::old_till {
namespace {

using moving_in::SoldLine;

constexpr std::size_t most_sold_lines = 100'000;
constexpr std::array figure_columns{sale::quantity, sale::unit_price, sale::line_total};

Refusing refuse_lacking(const Column& column, std::string complaint) {
  return refuse(Refusal::invalid_file,
                {.cause = Cause::missing_column, .column = std::string(column.name)},
                std::move(complaint));
}

/// To take each line for one unit is safe only when no other column could be its quantity.
Outcome<void> check_priced(const Listed& listed) {
  const auto has = [&](const Column& column) { return listed.found.contains(column.name); };
  if (has(sale::line_total)) return {};
  if (!has(sale::unit_price))
    return refuse_lacking(sale::unit_price,
                          "The file has no column named unit_price or line_total.");
  if (has(sale::quantity) || listed.left_out.contains(sale::quantity.name) || listed.unread.empty())
    return {};
  return refuse_lacking(sale::quantity, "The file has unit prices, but no column named quantity.");
}

/// A total of the file, a day or an invoice: labelled so, and with no invoice of its own.
bool is_sales_total(const table::Row& row) {
  const table::Cell& invoice = row[sale::invoice];
  return says_total(invoice) ||
         (invoice.empty() && std::ranges::any_of(row.cells, table::says_total));
}

/// Nothing but figures.
bool is_bare_total(const table::Row& row) {
  return std::ranges::all_of(std::array{sale::invoice, sale::time, sale::date, sale::description},
                             [&](const Column& column) { return row[column].empty(); });
}

struct Sold {
  SoldLine line;
  /// The quantity at the unit price, where there is one.
  std::optional<Money> at_list_price;
};

Outcome<Sold> read_sold(const table::Row& row, const table::AmountReader& amounts,
                        const Listed& listed) {
  Values values(row, amounts);
  values.need(sale::invoice);
  Sold sold{{.line = row.line,
             .invoice = values.code(sale::invoice, 100).value_or(""),
             .description = values.text(sale::description, 200).value_or(""),
             .quantity = {Rate::whole}}};
  const auto total = values.signed_money(sale::line_total);
  if (!row[sale::quantity].empty() || (!total && listed.found.contains(sale::quantity.name)))
    sold.line.quantity = {values.keep(amounts.read_number(row[sale::quantity], 6)).value_or(0)};
  if (!total && row[sale::unit_price].empty() && listed.found.contains(sale::line_total.name))
    values.keep(amounts.read(row[sale::line_total]));

  // Beside a total, a unit price is only a check, and may have been divided out to any precision.
  const auto price = amounts.read(row[sale::unit_price]);
  if (!total) values.keep(price);
  const std::int64_t quantity = sold.line.quantity.millionths;
  const auto whole_units = std::max<std::int64_t>(std::max(quantity, -quantity) / Rate::whole, 1);
  if (price && std::max(*price, -*price).minor() > Money::limit / whole_units) {
    values.refuse(
        refuse_cell(row[sale::quantity], Cause::too_large, "comes to too much. Correct it."));
  } else if (price) {
    sold.at_list_price = scale(*price, quantity, Rate::whole, Rounding::half_up);
  }
  sold.line.amount = total.value_or(sold.at_list_price.value_or(Money{}));
  return values.finish(std::move(sold));
}

/// Some tills repeat the invoice's total on each of its lines, under a name such as "Total".
Outcome<void> check_line_totals(std::span<const table::Row> rows, const std::vector<Sold>& sold) {
  std::map<std::pair<std::string_view, Day>, Money> list_prices;
  for (const auto& [line, price] : sold)
    list_prices[{line.invoice, line.time.day}] += price.value_or(Money{});
  std::size_t own = 0;
  std::vector<const table::Row*> repeating;
  for (std::size_t index = 0; index < sold.size(); ++index) {
    const auto& [line, price] = sold[index];
    const Money whole = list_prices.at({line.invoice, line.time.day});
    if (!price || price == whole) continue;
    if (line.amount == whole) repeating.push_back(&rows[index]);
    if (line.amount == price) ++own;
  }
  if (repeating.size() <= std::max<std::size_t>(own, 1)) return {};
  return refuse_cell(
      (*repeating.front())[sale::line_total], Cause::not_allowed,
      "is the total of the whole invoice, and not of the line. Leave the column out.");
}

}  // namespace

Outcome<moving_in::ImportSales> read_sales(const moving_in::SalesOptions& options,
                                           std::string_view file, const Currency& currency) {
  auto listed = read_listed(file, options.sheet, sale::all, options.columns, most_sold_lines);
  if (!listed) return refusal_of(listed);
  if (const auto priced = check_priced(*listed); !priced) return refusal_of(priced);
  auto& rows = listed->rows;
  if (is_bare_total(rows.back())) rows.pop_back();
  std::erase_if(rows, is_sales_total);
  if (rows.empty()) return table::refuse_file(Cause::no_rows, "The file has totals, but no sales.");

  const auto amounts =
      table::AmountReader::learn(cells_of(rows, figure_columns), currency, currency.exponent);
  if (!amounts) return refusal_of(amounts);
  std::vector<Sold> sold;
  sold.reserve(rows.size());
  for (const table::Row& row : rows) {
    auto line = read_sold(row, *amounts, *listed);
    if (!line) return refusal_of(line);
    sold.push_back(std::move(*line));
  }
  const auto times = times_of(rows, options);
  if (!times) return refusal_of(times);
  for (std::size_t index = 0; index < sold.size(); ++index) sold[index].line.time = (*times)[index];
  if (const auto sound = check_line_totals(rows, sold); !sound) return refusal_of(sound);

  moving_in::ImportSales command{
      .replace = options.replace, .daily_numbers = options.daily_numbers, .unread = listed->unread};
  for (Sold& each : sold) command.lines.push_back(std::move(each.line));
  return command;
}

}  // namespace baize::gateway::old_till
