#include "gateway/importers/pokernow.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>

#include "events/text.h"
#include "gateway/importers/table/amounts.h"
#include "gateway/importers/table/table.h"
#include "gateway/importers/table/times.h"

namespace baize::gateway {
namespace {

using table::Cell;
using table::Column;
using table::Row;

namespace column {

constexpr Column nickname{.name = "player_nickname",
                          .aliases = {"nickname", "player_name", "player", "name"}};
constexpr Column id{.name = "player_id", .aliases = {"id"}};
constexpr Column start{.name = "session_start_at",
                       .aliases = {"session_start", "started_at", "start"}};
constexpr Column end{
    .name = "session_end_at", .aliases = {"session_end", "ended_at", "end"}, .optional = true};
constexpr Column buy_in{.name = "buy_in"};
constexpr Column buy_out{.name = "buy_out", .aliases = {"cash_out"}};
constexpr Column stack{.name = "stack"};
constexpr Column escrow{.name = "nit_escrow", .optional = true};
constexpr Column net{.name = "net"};

constexpr std::array all{nickname, id, start, end, buy_in, buy_out, stack, escrow, net};
constexpr std::array labels{nickname, id, start, end};
constexpr std::array times{start, end};
constexpr std::array amounts{buy_in, buy_out, stack, escrow, net};

}  // namespace column

constexpr table::Limits limits{.bytes = std::size_t{4} << 20U, .rows = 2'000};
constexpr std::size_t most_name_characters = 100;

/// One in the file is 10^places minor units. A cent is a hundredth in any currency.
int places_of(FileUnit unit, const Currency& currency) {
  return unit == FileUnit::cents ? currency.exponent - 2 : currency.exponent;
}

Money hundred_of(FileUnit unit, const Currency& currency) {
  std::int64_t minor = 1;
  for (int place = -2; place < places_of(unit, currency); ++place) minor *= 10;
  return Money{minor};
}

Outcome<table::AmountReader> learn_amounts(std::span<const Row> rows, FileUnit unit,
                                           const Currency& currency) {
  return table::AmountReader::learn(cells_of(rows, column::amounts), currency,
                                    places_of(unit, currency));
}

Refusing ask_for_unit(std::span<const Row> rows, const Currency& currency) {
  const auto meaning = [&](const Cell& cell, FileUnit unit) {
    return learn_amounts(rows, unit, currency).and_then([&](const auto& amounts) {
      return amounts.read(cell);
    });
  };
  const auto in_words = [&](const Outcome<Money>& amount) {
    return amount ? fmt::format("{} {}", to_text(*amount, currency), currency.code)
                  : "no valid amount";
  };

  // Zero is the same either way, and would show nothing.
  const auto cells = cells_of(rows, column::amounts);
  const auto telling = std::ranges::find_if(cells, [](const Cell* cell) {
    return cell->text.find_first_of("123456789") != std::string::npos;
  });
  const Cell& first = telling == cells.end() ? *cells.front() : **telling;
  const auto as_cents = meaning(first, FileUnit::cents);
  const auto as_whole = meaning(first, FileUnit::whole);
  if (!as_cents && !as_whole) return refusal_of(as_whole);

  Details details{.line = first.line, .column = std::string(first.column)};
  if (as_cents) details.as_cents = *as_cents;
  if (as_whole) details.as_whole = *as_whole;
  return refuse(
      Refusal::unit_required, std::move(details),
      fmt::format("A ledger does not say what it counts in. Its first amount, {} on line "
                  "{}, is {} with unit cents and {} with unit whole. Give --unit cents "
                  "or --unit whole (in the API, unit=cents or unit=whole).",
                  table::shown(first.text), first.line, in_words(as_cents), in_words(as_whole)));
}

/// Whether the row says nothing of who sat or when, unless it is the word "Total".
bool is_nobodys(const Row& row) {
  return std::ranges::all_of(column::labels, [&](const Column& label) {
    return row[label].empty() || says_total(row[label]);
  });
}

bool is_labelled_total(const Row& row) {
  return is_nobodys(row) && std::ranges::any_of(column::labels, [&](const Column& label) {
           return !row[label].empty();
         });
}

/// Whether the last row has only sums of the columns above it. If not, it may be a sitting that
/// has lost its player, which must be refused.
bool ends_in_bare_total(std::span<const Row> rows, const table::AmountReader& amounts) {
  if (rows.size() < 2 || !is_nobodys(rows.back())) return false;
  return std::ranges::all_of(column::amounts, [&](const Column& summed) {
    Money sum;
    for (const Row& row : rows.first(rows.size() - 1))
      sum += amounts.read(row[summed]).value_or(Money{});
    return rows.back()[summed].empty() || amounts.read(rows.back()[summed]) == sum;
  });
}

Outcome<std::string> read_name(const Cell& cell) {
  if (has_control_characters(cell.text)) {
    return refuse_cell(cell, Cause::bad_text,
                       "has a line break or another control character in it. Take that out.");
  }
  if (count_characters(cell.text) > most_name_characters) {
    return refuse_cell(
        cell, Cause::too_long,
        fmt::format("is longer than {} characters. Shorten it.", most_name_characters),
        most_name_characters);
  }
  return cell.text;
}

/// A spreadsheet takes an id that starts with "-" for a formula. It saves the formula, or the
/// apostrophe that guarded against it, or else an error, from which the id cannot be had again.
Outcome<std::string> read_id(Cell cell) {
  if (cell.empty()) return refuse_empty(cell);
  if (is_spreadsheet_error(cell)) {
    return refuse_cell(cell, Cause::bad_text,
                       "is what a spreadsheet makes of an id that starts with \"-\". Import the "
                       "file as PokerNow exported it, or put the id back.");
  }
  if (cell.text.starts_with("=-") || cell.text.starts_with("'-")) cell.text.erase(0, 1);
  return read_name(cell);
}

/// PokerNow writes its times in UTC.
Outcome<std::optional<Instant>> read_time(const Cell& cell, const table::TimeReader& times) {
  if (cell.empty()) return std::nullopt;
  return times.instant(cell, "UTC");
}

/// Who sat, and when.
Outcome<home::LedgerLine> read_sitting(const Row& row, const table::TimeReader& times) {
  const auto id = read_id(row[column::id]);
  if (!id) return refusal_of(id);
  const Cell& named = row[column::nickname];
  const auto nickname = named.empty() || is_spreadsheet_error(named) ? id : read_name(named);
  if (!nickname) return refusal_of(nickname);
  const auto started_at = read_time(row[column::start], times);
  if (!started_at) return refusal_of(started_at);
  const auto ended_at = read_time(row[column::end], times);
  if (!ended_at) return refusal_of(ended_at);

  return home::LedgerLine{.line = row.line,
                          .external_id = *id,
                          .nickname = *nickname,
                          .started_at = *started_at,
                          .ended_at = *ended_at};
}

struct Figures {
  Money buy_in;
  Money chips;
  Money net;

  [[nodiscard]] bool agree() const { return chips - buy_in == net; }
};

Outcome<Money> read_chips(const Cell& cell, const table::AmountReader& amounts) {
  if (cell.empty()) return Money{};
  auto amount = amounts.read(cell);
  if (amount && amount->is_negative()) {
    return refuse_cell(cell, Cause::too_small, "is negative, which only net can be. Correct it.",
                       0);
  }
  return amount;
}

Outcome<Figures> read_figures(const Row& row, const table::AmountReader& amounts) {
  if (row[column::buy_in].empty()) return refuse_empty(row[column::buy_in]);
  const auto buy_in = read_chips(row[column::buy_in], amounts);
  const auto buy_out = read_chips(row[column::buy_out], amounts);
  const auto stack = read_chips(row[column::stack], amounts);
  const auto escrow = read_chips(row[column::escrow], amounts);
  const auto net = amounts.read(row[column::net]);
  for (const auto* amount : {&buy_in, &buy_out, &stack, &escrow, &net}) {
    if (!*amount) return refusal_of(*amount);
  }

  // The file does not say whether chips in escrow are part of the stack. Its net shows.
  const Figures with_escrow{*buy_in, *buy_out + *stack + *escrow, *net};
  return with_escrow.agree() ? with_escrow : Figures{*buy_in, *buy_out + *stack, *net};
}

/// Keeps the buy-in, unless the loss is larger than it.
Figures trusting_net(Figures figures) {
  figures.buy_in = std::max(figures.buy_in, -figures.net);
  figures.chips = figures.buy_in + figures.net;
  return figures;
}

Refusing refuse_disagreement(std::vector<std::int64_t> lines) {
  auto message = fmt::format(
      "On {} {}, net is not buy_out + stack - buy_in. Correct the file, or say which to believe: "
      "--trust net or --trust columns (in the API, trust=net or trust=columns).",
      lines.size() == 1 ? "line" : "lines", fmt::join(lines, ", "));
  return refuse(Refusal::net_disagrees, {.lines = std::move(lines)}, std::move(message));
}

/// Without a start time, two equal lines may well be two sittings.
Outcome<void> check_for_repeats(std::span<const home::LedgerLine> lines) {
  using Sitting = std::tuple<std::string_view, Instant, std::optional<Instant>, Money, Money>;
  std::map<Sitting, std::int64_t> first_lines;
  for (const auto& line : lines) {
    if (!line.started_at) continue;
    const auto [first, is_new] = first_lines.emplace(
        Sitting{line.external_id, *line.started_at, line.ended_at, line.buy_in, line.chips},
        line.line);
    if (is_new) continue;
    return table::refuse_line(line.line, Cause::duplicate_row,
                              fmt::format("repeats line {}: the same player, times and amounts. "
                                          "Delete one of them.",
                                          first->second));
  }
  return {};
}

Outcome<std::vector<home::LedgerLine>> read_lines(std::span<const Row> rows,
                                                  const table::AmountReader& amounts,
                                                  std::optional<Trust> trust) {
  const auto times = table::TimeReader::learn(cells_of(rows, column::times));
  if (!times) return refusal_of(times);

  std::vector<home::LedgerLine> lines;
  std::vector<std::int64_t> disagreeing;
  for (const Row& row : rows) {
    auto line = read_sitting(row, *times);
    if (!line) return refusal_of(line);
    auto figures = read_figures(row, amounts);
    if (!figures) return refusal_of(figures);

    if (!figures->agree() && !trust) disagreeing.push_back(row.line);
    if (trust == Trust::net) figures = trusting_net(*figures);
    if (figures->chips > Money{Money::limit}) {
      return table::refuse_line(row.line, Cause::too_large,
                                "comes to more chips than can be recorded. Correct its amounts.",
                                Money::limit);
    }
    line->buy_in = figures->buy_in;
    line->chips = figures->chips;
    lines.push_back(std::move(*line));
  }

  if (std::ranges::none_of(lines,
                           [](const auto& line) { return line.started_at || line.ended_at; })) {
    return table::refuse_file(
        Cause::no_dates,
        "No line has a time, so the night cannot be dated. Fill in a session_start_at.");
  }
  if (const auto distinct = check_for_repeats(lines); !distinct) return refusal_of(distinct);
  if (!disagreeing.empty()) return refuse_disagreement(std::move(disagreeing));
  return lines;
}

}  // namespace

Outcome<home::ImportLedger> read_pokernow(const PokerNowOptions& options, std::string_view file,
                                          const Currency& currency) {
  if (file.starts_with("entry,at,order")) {
    return table::refuse_file(
        Cause::not_a_table, "This is PokerNow's log of hands. Download the game's ledger instead.");
  }
  auto rows = table::read(file, column::all, limits);
  if (!rows) return refusal_of(rows);
  std::erase_if(*rows, is_labelled_total);
  if (rows->empty()) {
    return table::refuse_file(Cause::no_rows,
                              "The file has totals but no sittings. Export it again.");
  }
  if (!options.unit) return ask_for_unit(*rows, currency);

  const auto amounts = learn_amounts(*rows, *options.unit, currency);
  if (!amounts) return refusal_of(amounts);
  if (ends_in_bare_total(*rows, *amounts)) rows->pop_back();
  auto lines = read_lines(*rows, *amounts, options.trust);
  if (!lines) return refusal_of(lines);

  return home::ImportLedger{.system = "pokernow",
                            .title = "PokerNow",
                            .name = options.name,
                            .hundred = hundred_of(*options.unit, currency),
                            .replace = options.replace,
                            .lines = std::move(*lines)};
}

}  // namespace baize::gateway
