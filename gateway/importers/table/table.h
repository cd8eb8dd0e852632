#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "events/outcome.h"
#include "gateway/importers/table/cell.h"
#include "gateway/importers/table/column.h"
#include "gateway/importers/table/header.h"

/// Reads CSV and .xlsx as people and spreadsheets save them. An importer calls `read`, and then
/// gives the cells to an AmountReader or a TimeReader, which learn how this file writes them.
namespace baize::gateway::table {

struct Limits {
  std::size_t bytes = std::size_t{32} << 20U;
  /// Not counting titles, headers and blank rows.
  std::size_t rows = 250'000;
};

struct Row {
  std::int64_t line = 0;
  /// One for each column asked for, in that order.
  std::vector<Cell> cells;

  /// Throws std::out_of_range for a column that was not asked for.
  const Cell& operator[](const Column& column) const;
};

/// The file's rows, in order and at least one. Left out are titles above the header, `#` comments,
/// code fences, and rows that are blank in every column asked for. A header further down begins
/// another pasted table, whose columns may differ. One of the columns must be required.
Outcome<std::vector<Row>> read(std::string_view file, std::span<const Column> columns,
                               Limits limits = {});

struct Contents {
  /// The first.
  Header header;
  std::vector<Row> rows;
};

/// The same, with the header. Of a workbook it reads the sheet that is named, or else the only one
/// that has the columns.
Outcome<Contents> read_sheet(std::string_view file, const std::optional<std::string>& sheet,
                             std::span<const Column> columns, Limits limits);

/// What a file seems to hold, for somebody who has yet to say which column is which.
struct Survey {
  /// None for CSV.
  std::vector<std::string> sheets;
  std::string sheet;
  Header header;
  /// The first few below the header.
  std::vector<Record> records;
};

/// Of the sheet that is named, or else of the one that has the most of the columns.
Outcome<Survey> survey(std::string_view file, const std::optional<std::string>& sheet,
                       std::span<const Column> columns);

/// The cells of these columns, row by row. They point into the rows.
std::vector<const Cell*> cells_of(std::span<const Row> rows, std::span<const Column> columns);

/// Whether the cell says "Total" or the like. Only the importer can tell a totals row by it, for
/// somebody may be called that.
bool says_total(const Cell& cell);

/// Whether a spreadsheet has put an error such as #NAME? in place of the value.
bool is_spreadsheet_error(const Cell& cell);

}  // namespace baize::gateway::table
