#include "gateway/importers/table/table.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "events/text.h"
#include "gateway/importers/table/decoding.h"
#include "gateway/importers/table/header.h"
#include "gateway/importers/table/records.h"
#include "gateway/importers/table/workbook.h"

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

Outcome<Contents> read_rows(RecordReader reader, const HeaderFinder& finder,
                            std::span<const Column> columns, std::size_t most_rows) {
  Header header;
  Contents contents;
  std::vector<Row>& rows = contents.rows;
  while (!reader.at_end()) {
    auto next = reader.next();
    if (!next) return refusal_of(next);
    if (is_blank_or_remark(*next)) continue;

    const Record record = unwrapped(std::move(*next), reader.separator(), header);
    if (finder.is_next_header(record, header)) {
      auto found = finder.read(record);
      if (!found) return refusal_of(found);
      header = std::move(*found);
      if (rows.empty()) contents.header = header;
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
  return contents;
}

bool is_empty(const Sheet& sheet) {
  return sheet.text.find_first_not_of(" \t\n") == std::string::npos;
}

/// At least one. A CSV file is one sheet with no name.
Outcome<std::vector<Sheet>> sheets_of(std::string_view file, std::size_t most_bytes) {
  if (file.size() > most_bytes) {
    return refuse_file(Cause::too_large,
                       fmt::format("The file is larger than {} bytes. Split it.", most_bytes),
                       most_bytes);
  }
  auto sheets = is_workbook(file) ? read_workbook(file) : decode(file).map([](std::string text) {
    return std::vector<Sheet>{{.text = std::move(text)}};
  });
  if (!sheets) return sheets;
  std::erase_if(*sheets, is_empty);
  if (sheets->empty()) return refuse_file(Cause::no_rows, "The file is empty. Export it again.");
  return sheets;
}

Refusing refuse_sheets(Cause cause, std::string_view complaint,
                       std::span<const Sheet* const> sheets) {
  std::vector<std::string> names;
  for (const Sheet* sheet : sheets) names.push_back(shown(sheet->name));
  return refuse(Refusal::invalid_file, {.field = "sheet", .cause = cause},
                fmt::format("{}: {}. Choose one, or save it as a file of its own.", complaint,
                            fmt::join(names, ", ")));
}

std::vector<const Sheet*> all_of(const std::vector<Sheet>& sheets) {
  std::vector<const Sheet*> all;
  all.reserve(sheets.size());
  for (const Sheet& sheet : sheets) all.push_back(&sheet);
  return all;
}

/// The one that is named, or else the likeliest.
Outcome<const Sheet*> pick(const std::vector<Sheet>& sheets, const std::optional<std::string>& name,
                           const HeaderFinder& finder) {
  if (sheets.front().name.empty()) return &sheets.front();
  if (name) {
    const auto named = std::ranges::find_if(
        sheets, [&](const Sheet& sheet) { return folded(sheet.name) == folded(*name); });
    if (named != sheets.end()) return &*named;
    return refuse_sheets(Cause::not_allowed,
                         fmt::format("No sheet with rows is called {}. There are", shown(*name)),
                         all_of(sheets));
  }
  return &*std::ranges::max_element(sheets, {}, [&](const Sheet& sheet) {
    const auto header = finder.guess_in(sheet.text).next();
    return std::pair(finder.find_in(sheet.text).has_value(),
                     header ? finder.count_named(*header) : 0);
  });
}

}  // namespace

const Cell& Row::operator[](const Column& column) const {
  const auto cell = std::ranges::find(cells, column.name, &Cell::column);
  if (cell == cells.end()) throw std::out_of_range("the column was not asked for");
  return *cell;
}

Outcome<std::vector<Row>> read(std::string_view file, std::span<const Column> columns,
                               Limits limits) {
  return read_sheet(file, {}, columns, limits).map([](Contents contents) {
    return std::move(contents.rows);
  });
}

Outcome<Contents> read_sheet(std::string_view file, const std::optional<std::string>& sheet,
                             std::span<const Column> columns, Limits limits) {
  const auto sheets = sheets_of(file, limits.bytes);
  if (!sheets) return refusal_of(sheets);
  const HeaderFinder finder(columns);
  if (!sheet && sheets->size() > 1) {
    auto fitting = all_of(*sheets);
    std::erase_if(fitting, [&](const Sheet* each) { return !finder.find_in(each->text); });
    if (fitting.size() > 1)
      return refuse_sheets(Cause::missing, "Several sheets have the columns", fitting);
  }
  return pick(*sheets, sheet, finder)
      .and_then([&](const Sheet* picked) { return finder.find_in(picked->text); })
      .and_then(
          [&](RecordReader reader) { return read_rows(reader, finder, columns, limits.rows); });
}

Outcome<Survey> survey(std::string_view file, const std::optional<std::string>& sheet,
                       std::span<const Column> columns) {
  constexpr std::size_t most_records = 5;
  const auto sheets = sheets_of(file, Limits{}.bytes);
  if (!sheets) return refusal_of(sheets);
  const HeaderFinder finder(columns);
  const auto picked = pick(*sheets, sheet, finder);
  if (!picked) return refusal_of(picked);

  const std::string& text = (*picked)->text;
  RecordReader reader = finder.find_in(text).value_or(finder.guess_in(text));
  auto header = reader.next();
  if (!header) return refusal_of(header);
  Survey found{.sheet = (*picked)->name, .header = finder.read_leniently(std::move(*header))};
  for (const Sheet& each : *sheets) {
    if (!each.name.empty()) found.sheets.push_back(each.name);
  }
  while (!reader.at_end() && found.records.size() < most_records) {
    auto record = reader.next();
    if (!record) break;
    if (!is_blank_or_remark(*record))
      found.records.push_back(unwrapped(std::move(*record), reader.separator(), found.header));
  }
  return found;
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
