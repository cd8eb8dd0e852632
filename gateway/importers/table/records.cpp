#include "gateway/importers/table/records.h"

#include <fmt/core.h>

#include <algorithm>

#include "events/text.h"
#include "gateway/importers/table/cell.h"
#include "gateway/importers/table/decoding.h"

namespace baize::gateway::table {
namespace {

bool is_filled(const std::string& field) { return !field.empty(); }

Refusing refuse_long_field(std::int64_t line) {
  return refuse_line(line, Cause::too_long,
                     fmt::format("has a cell of more than {} bytes. Shorten it.", most_field_bytes),
                     most_field_bytes);
}

}  // namespace

std::size_t Record::count_filled() const {
  return static_cast<std::size_t>(std::ranges::count_if(fields, is_filled));
}

std::size_t Record::filled_width() const {
  return static_cast<std::size_t>(fields.rend() -
                                  std::find_if(fields.rbegin(), fields.rend(), is_filled));
}

Outcome<Record> RecordReader::next() {
  Record record{.line = line_};
  do {
    if (record.fields.size() == most_fields) {
      return refuse_line(
          record.line, Cause::too_large,
          fmt::format("has more than {} cells. Delete the unused columns.", most_fields),
          most_fields);
    }
    const auto field = take_field();
    if (!field) return refusal_of(field);
    record.fields.push_back(composed(trimmed(*field)));
  } while (text_.take({&separator_, 1}));
  skip_line();
  return record;
}

void RecordReader::skip_line() {
  const auto end = text_.rest.find('\n');
  text_.rest.remove_prefix(end == std::string_view::npos ? text_.rest.size() : end + 1);
  ++line_;
}

Outcome<std::string> RecordReader::take_field() {
  skip_padding();
  if (text_.take("\"") || text_.take("=\"")) return take_quoted();

  std::string field;
  for (; !at_field_end(); text_.rest.remove_prefix(1)) {
    if (field.size() == most_field_bytes) return refuse_long_field(line_);
    field += text_.rest.front();
  }
  return field;
}

Outcome<std::string> RecordReader::take_quoted() {
  const auto first_line = line_;
  bool has_stray_quote = false;
  std::string field;
  // A stray quote is forgiven within one line only. Across lines, it is more likely the opening
  // quote of a later row, which this field would swallow.
  while (!at_end() && !(has_stray_quote && line_ != first_line)) {
    if (field.size() > most_field_bytes) {
      if (line_ == first_line) return refuse_long_field(line_);
      break;
    }
    if (text_.take("\"\"")) {
      field += '"';
    } else if (text_.take("\"")) {
      const auto after_quote = text_.rest;
      skip_padding();
      if (at_field_end()) return field;
      text_.rest = after_quote;
      has_stray_quote = true;
      field += '"';
    } else {
      if (text_.rest.front() == '\n') ++line_;
      field += text_.rest.front();
      text_.rest.remove_prefix(1);
    }
  }
  return refuse_line(first_line, Cause::unclosed_quote,
                     "opens a quote (\") that is not closed. Close it, or take it out.");
}

void RecordReader::skip_padding() {
  text_.take_while(
      [&](char letter) { return letter == ' ' || (letter == '\t' && separator_ != '\t'); });
}

bool RecordReader::at_field_end() const {
  return at_end() || text_.rest.front() == separator_ || text_.rest.front() == '\n';
}

}  // namespace baize::gateway::table
