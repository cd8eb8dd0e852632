#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "events/outcome.h"
#include "gateway/importers/table/column.h"
#include "gateway/importers/table/records.h"

namespace baize::gateway::table {

/// The header must be within this many lines of the top.
inline constexpr int most_lines_to_header = 100;

/// A row of column names.
struct Header {
  Record record;
  /// For each column asked for, the field that holds it.
  std::vector<std::optional<std::size_t>> places;

  /// The names of the fields that no column asked for.
  [[nodiscard]] std::vector<std::string> unread() const;
};

/// Knows a header when it sees one.
class HeaderFinder {
 public:
  /// The columns must outlive the finder, and one of them must be required.
  explicit HeaderFinder(std::span<const Column> columns);

  /// A reader whose next record is the first header, past any titles. The separator is whichever
  /// of comma, semicolon, tab and bar makes a header appear.
  [[nodiscard]] Outcome<RecordReader> find_in(std::string_view text) const;

  /// The same for the line that is most like a header, whatever it lacks.
  [[nodiscard]] RecordReader guess_in(std::string_view text) const;

  /// Whether the record names every required column.
  [[nodiscard]] bool is_header(const Record& record) const;
  /// Whether it begins another table below this header. One word is not enough for that: a
  /// member's tier may well be "Member".
  [[nodiscard]] bool is_next_header(const Record& record, const Header& above) const;
  /// Of the columns asked for.
  [[nodiscard]] std::size_t count_named(const Record& record) const;
  /// As `read`, taking the first of two fields with one name.
  [[nodiscard]] Header read_leniently(Record record) const;
  /// Refuses a header that names a column twice.
  [[nodiscard]] Outcome<Header> read(Record record) const;

 private:
  /// For each column, the fields that bear its best name in this record.
  [[nodiscard]] std::vector<std::vector<std::size_t>> matches(const Record& record) const;
  [[nodiscard]] std::vector<std::string_view> missing_from(const Record& record) const;
  [[nodiscard]] Refusing refuse_nearest(const Record& nearest) const;

  std::span<const Column> columns_;
  /// For each column, the keys of its names, best first.
  std::vector<std::vector<std::string>> keys_;
};

/// What is left of a name without case, accents, spaces and punctuation.
std::string key_of(std::string_view name);

}  // namespace baize::gateway::table
