#pragma once

// What the three files are read with.

#include <optional>
#include <set>
#include <span>
#include <string>

#include "gateway/importers/old_till/columns.h"
#include "gateway/importers/table/amounts.h"
#include "gateway/importers/table/table.h"

namespace baize::gateway::old_till {

struct Listed {
  std::vector<table::Row> rows;
  /// The columns that the file has, and those that the user has left out.
  std::set<std::string_view> found;
  std::set<std::string_view> left_out;
  std::vector<std::string> unread;
};

/// `mapping` is the `columns` option.
Outcome<Listed> read_listed(std::string_view file, const std::optional<std::string>& sheet,
                            std::span<const Column> columns,
                            const std::optional<std::string>& mapping, std::size_t most_rows);

/// Also for the dashes and "N/A" that stand for nothing.
bool is_void(const table::Cell& cell);

/// Takes the values of a row, and keeps the first refusal, so that a record is read in one
/// expression. A void cell, or one that is refused, gives nothing.
class Values {
 public:
  Values(const table::Row& row, const table::AmountReader& amounts)
      : row_(row), amounts_(amounts) {}

  /// Refuses the row when the cell is empty.
  void need(const Column& column);
  /// On one line.
  std::optional<std::string> text(const Column& column, std::int64_t most_characters);
  /// The same, for digits that a spreadsheet may have taken for a number.
  std::optional<std::string> code(const Column& column, std::int64_t most_characters);
  std::optional<Money> signed_money(const Column& column);
  std::optional<Money> money(const Column& column);
  /// Whole, and not negative.
  std::optional<std::int64_t> count(const Column& column);

  template <class Value>
  std::optional<Value> keep(const Outcome<Value>& outcome) {
    if (!outcome) refuse(refusal_of(outcome));
    return outcome ? std::optional(*outcome) : std::nullopt;
  }
  void refuse(const Refusing& refusal);

  template <class Record>
  [[nodiscard]] Outcome<Record> finish(Record record) const {
    if (refusal_) return Refusing{*refusal_};
    return record;
  }

 private:
  const table::Row& row_;
  const table::AmountReader& amounts_;
  std::optional<Refused> refusal_;
};

}  // namespace baize::gateway::old_till
