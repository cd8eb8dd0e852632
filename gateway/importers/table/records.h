#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "events/outcome.h"
#include "gateway/importers/table/scanner.h"

namespace baize::gateway::table {

inline constexpr std::size_t most_fields = 1'000;
inline constexpr std::size_t most_field_bytes = 10'000;

struct Record {
  /// The physical line on which it begins.
  std::int64_t line = 0;
  /// At least one. Each is unquoted, trimmed and composed.
  std::vector<std::string> fields;

  [[nodiscard]] std::size_t count_filled() const;
  /// The number of fields, not counting empty ones at the end.
  [[nodiscard]] std::size_t filled_width() const;
};

/// Reads RFC 4180 records, and what people make of them: spaces around quotes, quotes inside a
/// field that were never doubled, and `="007"`. A copy reads on from the same place.
class RecordReader {
 public:
  /// The text is as `decode` gives it, and must outlive the reader.
  RecordReader(std::string_view text, char separator, std::int64_t line = 1)
      : text_{text}, separator_(separator), line_(line) {}

  [[nodiscard]] bool at_end() const { return text_.rest.empty(); }
  [[nodiscard]] char separator() const { return separator_; }

  /// After a refusal, the reader is of no more use.
  Outcome<Record> next();
  /// Passes one physical line, whatever quotes it has.
  void skip_line();

 private:
  Outcome<std::string> take_field();
  Outcome<std::string> take_quoted();
  void skip_padding();
  [[nodiscard]] bool at_field_end() const;

  Scanner text_;
  char separator_;
  std::int64_t line_;
};

}  // namespace baize::gateway::table
