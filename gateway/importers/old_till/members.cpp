#include <algorithm>

#include "events/text.h"
#include "gateway/importers/old_till/files.h"
#include "gateway/importers/old_till/reading.h"

namespace baize::gateway::old_till {
namespace {

using moving_in::MemberLine;

constexpr std::size_t most_members = 20'000;
constexpr std::array balance_columns{member::credit, member::points, member::stamps};

/// Somebody may be called Suma, so a label alone is not enough: a figure must be its column's sum.
bool ends_in_members_total(std::span<const table::Row> rows, const table::AmountReader& amounts) {
  const table::Row& last = rows.back();
  const auto has_no_value = [&](const Column& column) {
    return last[column].empty() || says_total(last[column]);
  };
  const auto is_sum = [&](const Column& column) {
    Money sum;
    for (const table::Row& row : rows.first(rows.size() - 1))
      sum += amounts.read(row[column]).value_or(Money{});
    return amounts.read(last[column]) == sum;
  };
  return rows.size() > 1 && has_no_value(member::name) && has_no_value(member::email) &&
         std::ranges::any_of(balance_columns, is_sum);
}

Outcome<MemberLine> read_member(const table::Row& row, const table::AmountReader& amounts) {
  constexpr std::int64_t longest_name = 100;
  constexpr std::int64_t shortest_card = 4;
  Values values(row, amounts);
  const auto last_name = values.text(member::last_name, longest_name);
  if (!last_name) values.need(member::name);
  MemberLine line{.line = row.line,
                  .id = values.code(member::id, 100),
                  .name = values.text(member::name, longest_name).value_or(""),
                  .phone = values.code(member::phone, 40),
                  .email = values.text(member::email, 254),
                  .card = values.code(member::card, 100),
                  .tier = values.text(member::tier, 100),
                  .credit = values.money(member::credit),
                  .points = values.count(member::points),
                  .stamps = values.count(member::stamps)};
  if (last_name && !line.name.ends_with(" " + *last_name))
    line.name = std::string(trimmed(line.name + " " + *last_name));
  if (count_characters(line.name) > std::size_t{longest_name}) {
    values.refuse(refuse_cell(row[member::last_name], Cause::too_long,
                              "makes the name too long. Shorten it.", longest_name));
  }
  if (line.email && !is_email(*line.email)) {
    values.refuse(refuse_cell(row[member::email], Cause::not_allowed,
                              "is not an email address. Correct it, or empty the cell."));
  }
  if (line.card && std::ssize(*line.card) < shortest_card) {
    values.refuse(refuse_cell(row[member::card], Cause::too_short,
                              "is too short for a card. Write it as its reader types it, with any "
                              "leading zeros.",
                              shortest_card));
  }
  return values.finish(std::move(line));
}

}  // namespace

Outcome<moving_in::ImportMembers> read_members(const moving_in::MembersOptions& options,
                                               std::string_view file, const Currency& currency) {
  auto listed = read_listed(file, options.sheet, member::all, options.columns, most_members);
  if (!listed) return refusal_of(listed);
  auto& rows = listed->rows;
  const auto amounts =
      table::AmountReader::learn(cells_of(rows, balance_columns), currency, currency.exponent);
  if (!amounts) return refusal_of(amounts);
  if (ends_in_members_total(rows, *amounts)) rows.pop_back();

  moving_in::ImportMembers command{.replace = options.replace, .unread = listed->unread};
  for (const table::Row& row : rows) {
    auto line = read_member(row, *amounts);
    if (!line) return refusal_of(line);
    command.lines.push_back(std::move(*line));
  }
  return command;
}

}  // namespace baize::gateway::old_till
