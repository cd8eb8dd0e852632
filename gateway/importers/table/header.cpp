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

/// "Tax %" is not "Tax", and "#" is a name.
std::string heading_key(std::string_view heading) {
  std::string key = key_of(heading);
  if (key.empty()) return std::string(heading);
  return heading.find('%') == std::string_view::npos ? key : key + "percent";
}

/// "Price (RM)" gives "Price". A zone is no unit, and changes what the column means.
std::string_view without_unit(std::string_view heading) {
  const auto open = heading.rfind('(');
  if (open == std::string_view::npos || !heading.ends_with(')')) return heading;
  const auto unit = heading.substr(open + 1, heading.size() - open - 2);
  const bool is_unit =
      count_characters(unit) <= 3U && unit != "UTC" && unit != "GMT" && unit != "%";
  return is_unit ? heading.substr(0, open) : heading;
}

std::vector<std::size_t> places_of(std::string_view name, const std::vector<std::string>& names) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < names.size(); ++place) {
    if (names[place] == name) places.push_back(place);
  }
  return places;
}

}  // namespace

std::vector<std::string> Header::unread() const {
  std::vector<std::string> names;
  for (std::size_t place = 0; place < record.fields.size(); ++place) {
    if (!record.fields[place].empty() && std::ranges::count(places, std::optional(place)) == 0)
      names.push_back(record.fields[place]);
  }
  return names;
}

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
      if (!alias.empty()) keys.push_back(heading_key(alias));
    }
  }
}

Outcome<RecordReader> HeaderFinder::find_in(std::string_view text) const {
  std::vector<RecordReader> readers;
  for (const char separator : separators) readers.emplace_back(text, separator);

  // Each physical line is tried afresh, so that a stray quote in a title hides nothing.
  Record nearest;
  for (int line = 1; line <= most_lines_to_header && !readers.front().at_end(); ++line) {
    std::optional<Record> header;
    char separator = 0;
    for (RecordReader& reader : readers) {
      const auto record = RecordReader(reader).next();
      reader.skip_line();
      if (!record) continue;
      if (!is_header(*record)) {
        if (count_named(*record) > count_named(nearest)) nearest = *record;
      } else if (!header || record->fields.size() > header->fields.size()) {
        header = *record;
        separator = reader.separator();
      }
    }
    if (header) return skip_titles({text, separator}, *header);
  }
  return refuse_nearest(nearest);
}

RecordReader HeaderFinder::guess_in(std::string_view text) const {
  RecordReader best(text, separators.front());
  std::pair<std::size_t, std::size_t> best_score;
  for (const char separator : separators) {
    RecordReader reader(text, separator);
    for (int line = 1; line <= most_lines_to_header && !reader.at_end();
         ++line, reader.skip_line()) {
      const auto record = RecordReader(reader).next();
      if (!record) continue;
      const auto named = count_named(*record);
      const std::pair score(named > 1 ? named : 0, record->count_filled());
      if (score <= best_score) continue;
      best = reader;
      best_score = score;
    }
  }
  return best;
}

bool HeaderFinder::is_header(const Record& record) const { return missing_from(record).empty(); }

bool HeaderFinder::is_next_header(const Record& record, const Header& above) const {
  if (!is_header(record)) return false;
  if (above.places.empty() || record.fields == above.record.fields) return true;
  const auto is_number = [](const std::string& field) {
    return !field.empty() && field.find_first_not_of("0123456789.,+- ") == std::string::npos;
  };
  const auto named = count_named(record);
  return named > 2 || (named == 2 && std::ranges::none_of(record.fields, is_number));
}

std::size_t HeaderFinder::count_named(const Record& record) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(matches(record), [](const auto& places) { return !places.empty(); }));
}

Header HeaderFinder::read_leniently(Record record) const {
  Header header;
  for (const auto& places : matches(record))
    header.places.push_back(places.empty() ? std::nullopt : std::optional(places.front()));
  header.record = std::move(record);
  return header;
}

Outcome<Header> HeaderFinder::read(Record record) const {
  const auto found = matches(record);
  for (std::size_t column = 0; column < found.size(); ++column) {
    const auto& places = found[column];
    if (places.size() < 2) continue;
    return refuse_cell({record.fields[places[1]], record.line, columns_[column].name},
                       Cause::duplicate_column,
                       fmt::format("heads both column {} and column {}. Rename or delete one.",
                                   places[0] + 1, places[1] + 1));
  }
  return read_leniently(std::move(record));
}

std::vector<std::vector<std::size_t>> HeaderFinder::matches(const Record& record) const {
  std::vector<std::string> names(record.fields.size());
  std::ranges::transform(record.fields, names.begin(), heading_key);

  std::vector<std::vector<std::size_t>> found(columns_.size());
  for (std::size_t column = 0; column < found.size(); ++column) {
    const auto heading = columns_[column].heading.value_or("");
    if (heading.empty()) continue;
    found[column] = places_of(heading, record.fields);
    if (found[column].empty()) found[column] = places_of(heading_key(heading), names);
  }

  // What the user has placed is not guessed to be something else as well.
  for (const auto& places : found) {
    for (const auto place : places) names[place].clear();
  }
  std::vector<std::string> bare = names;
  for (std::size_t place = 0; place < names.size(); ++place) {
    if (!names[place].empty() && record.fields[place].ends_with(')'))
      bare[place] = heading_key(without_unit(record.fields[place]));
  }
  for (std::size_t column = 0; column < found.size(); ++column) {
    if (columns_[column].heading) continue;
    for (const auto* spelled : {&names, &bare}) {
      const auto best = std::ranges::find_first_of(keys_[column], *spelled);
      if (best != keys_[column].end() && found[column].empty())
        found[column] = places_of(*best, *spelled);
    }
  }
  return found;
}

std::vector<std::string_view> HeaderFinder::missing_from(const Record& record) const {
  const auto found = matches(record);
  std::vector<std::string_view> missing;
  for (std::size_t column = 0; column < found.size(); ++column) {
    const Column& asked = columns_[column];
    if (!found[column].empty()) continue;
    if (asked.heading && !asked.heading->empty()) {
      missing.push_back(*asked.heading);
    } else if (!asked.optional) {
      missing.push_back(asked.name);
    }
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
