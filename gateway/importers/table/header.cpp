#include "gateway/importers/table/header.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "events/text.h"
#include "gateway/importers/table/cell.h"
#include "gateway/importers/table/scanner.h"

namespace baize::gateway::table {
namespace {

constexpr std::string_view separators = ",;\t|";

/// A title fills a cell or two. A row of data fills most of the header's, some with figures.
bool looks_like_data(const Record& record, const Record& header) {
  const auto has_figure = [](const auto& field) { return std::ranges::any_of(field, is_digit); };
  return record.count_filled() > std::max<std::size_t>(2, header.count_filled() / 2) &&
         record.fields.size() >= header.filled_width() &&
         std::ranges::any_of(record.fields, has_figure);
}

/// Sorting a sheet can carry its header into the middle. The rows above must not pass for titles.
Outcome<RecordReader> skip_titles(RecordReader reader, const Record& header) {
  for (std::int64_t line = 1; line < header.line; ++line, reader.skip_line()) {
    const auto record = RecordReader(reader).next();
    if (!record || !looks_like_data(*record, header)) continue;
    return refuse_line(line, Cause::not_a_table,
                       fmt::format("looks like data, but the column names are below it, on line "
                                   "{}. Move them to the top.",
                                   header.line));
  }
  return reader;
}

}  // namespace

std::string key_of(std::string_view name) {
  std::string key = std::ranges::all_of(name, is_ascii) ? lower_case(name) : folded(name);
  std::erase_if(key, [](char letter) {
    return is_ascii(letter) && !is_digit(letter) && (letter < 'a' || letter > 'z');
  });
  return key;
}

HeaderFinder::HeaderFinder(std::span<const Column> columns) : columns_(columns) {
  for (const Column& column : columns) {
    auto& keys = keys_.emplace_back(1, key_of(column.name));
    for (const auto alias : column.aliases) {
      if (!alias.empty()) keys.push_back(key_of(alias));
    }
  }
}

Outcome<RecordReader> HeaderFinder::find_in(std::string_view text) const {
  std::vector<RecordReader> readers;
  for (const char separator : separators) readers.emplace_back(text, separator);

  // Each physical line is tried afresh, so that a stray quote in a title hides nothing.
  Record nearest;
  for (int line = 1; line <= most_lines_to_header && !readers.front().at_end(); ++line) {
    for (RecordReader& reader : readers) {
      const auto record = RecordReader(reader).next();
      reader.skip_line();
      if (!record) continue;
      if (is_header(*record)) return skip_titles({text, reader.separator()}, *record);
      if (missing_from(*record).size() < missing_from(nearest).size()) nearest = *record;
    }
  }
  return refuse_nearest(nearest);
}

bool HeaderFinder::is_header(const Record& record) const { return missing_from(record).empty(); }

Outcome<Header> HeaderFinder::read(Record record) const {
  const auto found = matches(record);
  Header header{.record = std::move(record)};
  for (std::size_t column = 0; column < found.size(); ++column) {
    const auto& places = found[column];
    if (places.size() > 1) {
      return refuse_cell(
          {header.record.fields[places[1]], header.record.line, columns_[column].name},
          Cause::duplicate_column,
          fmt::format("heads both column {} and column {}. Rename or delete one.", places[0] + 1,
                      places[1] + 1));
    }
    header.places.push_back(places.empty() ? std::nullopt : std::optional(places.front()));
  }
  return header;
}

std::vector<std::vector<std::size_t>> HeaderFinder::matches(const Record& record) const {
  std::vector<std::string> names(record.fields.size());
  std::ranges::transform(record.fields, names.begin(), key_of);

  std::vector<std::vector<std::size_t>> found;
  for (const auto& keys : keys_) {
    auto& places = found.emplace_back();
    const auto best = std::ranges::find_first_of(keys, names);
    if (best == keys.end()) continue;
    for (std::size_t place = 0; place < names.size(); ++place) {
      if (names[place] == *best) places.push_back(place);
    }
  }
  return found;
}

std::vector<std::string_view> HeaderFinder::missing_from(const Record& record) const {
  const auto found = matches(record);
  std::vector<std::string_view> missing;
  for (std::size_t column = 0; column < found.size(); ++column) {
    if (found[column].empty() && !columns_[column].optional)
      missing.push_back(columns_[column].name);
  }
  return missing;
}

Refusing HeaderFinder::refuse_nearest(const Record& nearest) const {
  const auto missing = missing_from(nearest);
  if (nearest.fields.empty()) {
    return refuse_file(Cause::not_a_table,
                       fmt::format("None of the first {} lines names the columns {}. Check that "
                                   "this is the right file, and that it has its header line.",
                                   most_lines_to_header, fmt::join(missing, ", ")));
  }
  return refuse(Refusal::invalid_file,
                {.cause = Cause::missing_column,
                 .line = nearest.line,
                 .column = std::string(missing.front())},
                fmt::format("Line {} has no column named {}. Add what is missing, or rename the "
                            "column that holds it.",
                            nearest.line, fmt::join(missing, " or ")));
}

}  // namespace baize::gateway::table
