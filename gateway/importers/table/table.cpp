#include "gateway/importers/table/table.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "gateway/importers/table/decoding.h"
#include "gateway/importers/table/header.h"
#include "gateway/importers/table/records.h"

namespace baize::gateway::table {
namespace {

bool is_blank_or_remark(const Record& record) {
  const std::string& first = record.fields.front();
  if (record.fields.size() == 1 && (first.starts_with('#') || first.starts_with("```")))
    return true;
  return record.filled_width() == 0;
}

/// A spreadsheet that expects another separator opens each line as one cell, and saves it in
/// quotes.
Record unwrapped(Record record, char separator, const Header& header) {
  if (record.fields.size() > 1 || header.record.filled_width() <= 1) return record;
  RecordReader inside(record.fields.front(), separator, record.line);
  auto inner = inside.next();
  return inner && inside.at_end() ? std::move(*inner) : std::move(record);
}

/// A cell too few or too many moves the rest under the wrong names, so only empty extras pass.
bool fits(const Record& record, const Record& header) {
  if (record.fields.size() < header.filled_width()) return false;
  return record.fields.size() <= header.fields.size() ||
         record.filled_width() <= header.filled_width();
}

Refusing refuse_ragged(const Record& record, const Record& header, char separator) {
  const auto advice = record.fields.size() < header.fields.size()
                          ? std::string("Complete the line, or delete it.")
                          : fmt::format("Put quotes around any value with {} in it.",
                                        separator == '\t' ? "a tab" : shown({&separator, 1}));
  return refuse_line(record.line, Cause::ragged_row,
                     fmt::format("has {} {}, but the header on line {} has {}. {}",
                                 record.fields.size(), record.fields.size() == 1 ? "cell" : "cells",
                                 header.line, header.fields.size(), advice));
}

Row row_of(const Record& record, const Header& header, std::span<const Column> columns) {
  Row row{.line = record.line};
  row.cells.reserve(columns.size());
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const auto place = header.places[column];
    row.cells.push_back({place ? record.fields[*place] : "", row.line, columns[column].name});
  }
  return row;
}

Outcome<std::vector<Row>> read_rows(RecordReader reader, const HeaderFinder& finder,
                                    std::span<const Column> columns, std::size_t most_rows) {
  Header header;
  std::vector<Row> rows;
  while (!reader.at_end()) {
    auto next = reader.next();
    if (!next) return refusal_of(next);
    if (is_blank_or_remark(*next)) continue;

    const Record record = unwrapped(std::move(*next), reader.separator(), header);
    if (finder.is_header(record)) {
      auto found = finder.read(record);
      if (!found) return refusal_of(found);
      header = std::move(*found);
      continue;
    }
    if (!fits(record, header.record))
      return refuse_ragged(record, header.record, reader.separator());

    Row row = row_of(record, header, columns);
    if (std::ranges::all_of(row.cells, &Cell::empty)) continue;
    if (rows.size() == most_rows) {
      return refuse_line(row.line, Cause::too_large,
                         fmt::format("is past the limit of {} rows. Split the file.", most_rows),
                         most_rows);
    }
    rows.push_back(std::move(row));
  }
  if (rows.empty()) {
    return refuse_line(header.record.line, Cause::no_rows,
                       "names the columns, but no rows follow. Export the file again.");
  }
  return rows;
}

}  // namespace

const Cell& Row::operator[](const Column& column) const {
  const auto cell = std::ranges::find(cells, column.name, &Cell::column);
  if (cell == cells.end()) throw std::out_of_range("the column was not asked for");
  return *cell;
}

Outcome<std::vector<Row>> read(std::string_view file, std::span<const Column> columns,
                               Limits limits) {
  if (file.size() > limits.bytes) {
    return refuse_file(Cause::too_large,
                       fmt::format("The file is larger than {} bytes. Split it.", limits.bytes),
                       limits.bytes);
  }
  const auto text = decode(file);
  if (!text) return refusal_of(text);
  if (text->find_first_not_of(" \t\n") == std::string::npos) {
    return refuse_file(Cause::no_rows, "The file is empty. Export it again.");
  }

  const HeaderFinder finder(columns);
  const auto reader = finder.find_in(*text);
  if (!reader) return refusal_of(reader);
  return read_rows(*reader, finder, columns, limits.rows);
}

std::vector<const Cell*> cells_of(std::span<const Row> rows, std::span<const Column> columns) {
  std::vector<const Cell*> cells;
  for (const Row& row : rows) {
    for (const Column& column : columns) cells.push_back(&row[column]);
  }
  return cells;
}

bool says_total(const Cell& cell) {
  static constexpr auto labels = std::to_array<std::string_view>(
      {"total", "totals", "subtotal", "grandtotal", "sum", "totais", "totalgeral", "soma",
       "totales", "totalgeneral", "suma", "summe", "gesamt"});
  return std::ranges::find(labels, key_of(cell.text)) != labels.end();
}

bool is_spreadsheet_error(const Cell& cell) {
  // Spreadsheets translate the word (#NOME?, #¿NOMBRE?, #WERT!) but keep its shape.
  const std::string& text = cell.text;
  const bool has_shape = text.starts_with('#') && (text.ends_with('?') || text.ends_with('!')) &&
                         text.find_first_of("abcdefghijklmnopqrstuvwxyz ") == std::string::npos;
  return has_shape || text == "#N/A" || text == "#N/D" || text.starts_with("Err:5");
}

}  // namespace baize::gateway::table
