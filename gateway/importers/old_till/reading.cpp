#include "gateway/importers/old_till/reading.h"

#include <fmt/ranges.h>

#include <algorithm>

#include "events/text.h"
#include "gateway/importers/old_till/files.h"

namespace baize::gateway::old_till {
namespace {

using table::Cell;

constexpr std::int64_t greatest_count = 1'000'000'000;

Refusing refuse_mapping(std::string message) {
  return refuse(Refusal::invalid_request, {.field = "columns", .cause = Cause::not_allowed},
                std::move(message));
}

/// The headings point into `pairs`. A field goes by its aliases too, so `balance` is `credit`.
Outcome<std::vector<Column>> with_headings(std::span<const Column> usual,
                                           const std::vector<std::string>& pairs) {
  std::vector<Column> columns(usual.begin(), usual.end());
  for (const std::string_view pair : pairs) {
    if (pair.empty()) continue;
    const auto equals = pair.find('=');
    const std::string field = table::key_of(pair.substr(0, equals));
    const auto is_field = [&](std::string_view name) { return table::key_of(name) == field; };
    const auto column = std::ranges::find_if(columns, [&](const Column& each) {
      return is_field(each.name) || std::ranges::any_of(each.aliases, is_field);
    });
    if (equals == std::string_view::npos || field.empty() || column == columns.end()) {
      std::vector<std::string_view> names;
      for (const Column& each : usual) names.push_back(each.name);
      return refuse_mapping(fmt::format("{} must be FIELD=HEADER, where FIELD is one of: {}.",
                                        table::shown(pair), fmt::join(names, ", ")));
    }
    if (column->heading) return refuse_mapping(fmt::format("{} is matched twice.", column->name));
    column->heading = trimmed(pair.substr(equals + 1));
    if (column->heading->empty() && !column->optional)
      return refuse_mapping(fmt::format("{} cannot be left out.", column->name));
  }
  return columns;
}

/// 6.01235E+10.
bool has_been_rounded(std::string_view code) {
  const auto exponent = code.find("E+");
  return exponent != std::string_view::npos && code.find_first_not_of("0123456789.,") == exponent;
}

std::span<const Column> columns_for(moving_in::Subject subject) {
  if (subject == moving_in::Subject::members) return member::all;
  if (subject == moving_in::Subject::menu) return item::all;
  return sale::all;
}

}  // namespace

Outcome<Listed> read_listed(std::string_view file, const std::optional<std::string>& sheet,
                            std::span<const Column> columns,
                            const std::optional<std::string>& mapping, std::size_t most_rows) {
  const std::string line = mapping.value_or("");
  const auto pairs = table::RecordReader(line, ',').next();
  if (!pairs) return refuse_mapping("columns must be one line of CSV.");
  const auto asked = with_headings(columns, pairs->fields);
  if (!asked) return refusal_of(asked);
  auto contents = table::read_sheet(file, sheet, *asked, {.rows = most_rows});
  if (!contents) return refusal_of(contents);

  Listed listed{.rows = std::move(contents->rows), .unread = contents->header.unread()};
  for (std::size_t index = 0; index < asked->size(); ++index) {
    if (contents->header.places[index]) {
      listed.found.insert(columns[index].name);
    } else if ((*asked)[index].heading) {
      listed.left_out.insert(columns[index].name);
    }
  }
  return listed;
}

Outcome<moving_in::FileSurvey> survey_file(const moving_in::SurveyFile& query,
                                           std::string_view file) {
  const auto columns = columns_for(query.kind);
  const auto found = table::survey(file, query.sheet, columns);
  if (!found) return refusal_of(found);

  moving_in::FileSurvey survey{.sheets = found->sheets};
  if (!found->sheet.empty()) survey.sheet = found->sheet;
  const auto& headers = found->header.record.fields;
  for (std::size_t place = 0; place < headers.size(); ++place) {
    if (headers[place].empty()) continue;
    auto& column = survey.columns.emplace_back(moving_in::FileColumn{headers[place]});
    for (const table::Record& record : found->records) {
      if (place < record.fields.size() && !record.fields[place].empty())
        column.examples.push_back(record.fields[place]);
    }
  }
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const auto place = found->header.places[index];
    survey.fields.push_back({std::string(columns[index].name), !columns[index].optional,
                             place ? std::optional(headers[*place]) : std::nullopt});
  }
  return survey;
}

bool is_void(const Cell& cell) {
  static constexpr auto words =
      std::to_array<std::string_view>({"", "-", "--", "–", "—", "n/a", "null", "none", "nan"});
  return cell.text.size() <= 4 && std::ranges::count(words, lower_case(cell.text)) > 0;
}

void Values::refuse(const Refusing& refusal) {
  if (!refusal_) refusal_ = refusal.value();
}

void Values::need(const Column& column) {
  if (row_[column].empty()) refuse(refuse_empty(row_[column]));
}

std::optional<std::string> Values::text(const Column& column, std::int64_t most_characters) {
  const Cell& cell = row_[column];
  // Somebody may well be called Nan.
  if (column.optional ? is_void(cell) : cell.empty()) return std::nullopt;
  std::string line = cell.text;
  std::ranges::replace_if(line, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
  if (is_spreadsheet_error(cell)) {
    refuse(refuse_cell(cell, Cause::bad_text, "is a spreadsheet's error. Put the value back."));
  } else if (has_control_characters(line)) {
    refuse(refuse_cell(cell, Cause::bad_text, "has a control character. Type it again."));
  } else if (count_characters(line) > static_cast<std::size_t>(most_characters)) {
    refuse(refuse_cell(cell, Cause::too_long,
                       fmt::format("has more than {} characters. Shorten it.", most_characters),
                       most_characters));
  }
  return line;
}

std::optional<std::string> Values::code(const Column& column, std::int64_t most_characters) {
  auto code = text(column, most_characters);
  if (!code) return code;
  if (has_been_rounded(*code)) {
    refuse(refuse_cell(row_[column], Cause::bad_text,
                       "has lost digits in a spreadsheet. Export the file again, with this column "
                       "as text."));
  }
  // The mark that keeps it text, and the decimals that it gains as a number.
  if (code->size() > 1 && code->starts_with('\'')) code->erase(0, 1);
  const auto mark = code->find_first_not_of("0123456789");
  if (mark != 0 && mark != std::string::npos && code->substr(mark) == ".0") code->erase(mark);
  return code;
}

std::optional<Money> Values::signed_money(const Column& column) {
  const Cell& cell = row_[column];
  // An accounting format writes zero as a dash.
  if (column.optional && is_void(cell) && cell.text != "-") return std::nullopt;
  return keep(amounts_.read(cell));
}

std::optional<Money> Values::money(const Column& column) {
  const auto amount = signed_money(column);
  if (amount && amount->is_negative())
    refuse(refuse_cell(row_[column], Cause::too_small, "is less than nothing. Correct it.", 0));
  return amount;
}

std::optional<std::int64_t> Values::count(const Column& column) {
  const Cell& cell = row_[column];
  if (is_void(cell)) return std::nullopt;
  const auto count = keep(amounts_.read_number(cell, 0));
  if (count && *count < 0)
    refuse(refuse_cell(cell, Cause::too_small, "is less than nothing. Correct it.", 0));
  if (count > greatest_count)
    refuse(refuse_cell(cell, Cause::too_large, "is too large. Correct it.", greatest_count));
  return count;
}

}  // namespace baize::gateway::old_till
