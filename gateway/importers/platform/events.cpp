#include "gateway/importers/platform/events.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "events/flat.h"
#include "events/text.h"
#include "gateway/importers/platform/payload.h"
#include "gateway/importers/table/decoding.h"
#include "schemas/platform.h"

namespace baize::gateway {
namespace {

using namespace feed;
using Json = simdjson::dom::object;
using Key = std::optional<std::string>;

/// Whatever is not taken is kept.
template <class Value>
std::optional<Value> take(std::optional<Value>& field) {
  return std::exchange(field, std::nullopt);
}

template <class Value>
Value take_or_zero(std::optional<Value>& field) {
  return take(field).value_or(Value{});
}

Outcome<std::optional<Written>> time_in(const std::optional<std::string>& text,
                                        std::string_view name) {
  if (!text || text->empty() || text->starts_with("0000-00-00")) return std::nullopt;
  std::string spelt = *text;
  if (spelt.size() > 10 && spelt[10] == ' ') spelt[10] = 'T';
  if (const auto time = parse_instant(spelt)) return Written{*time, true};
  if (const auto time = parse_instant(spelt + 'Z')) return Written{*time, false};
  return invalid(name, Cause::not_a_time);
}

template <class Payload>
Person person_in(Payload& payload) {
  const auto id = take(payload.player_id);
  Person person{id ? std::to_string(*id) : "", take(payload.external_id),
                payload.external_system_code};
  if (person.external_id == "") person.external_id.reset();
  return person;
}

Money contribution_of(const platform::Participation& given) {
  if (given.pot || given.bet) return given.pot ? *given.pot : *given.bet;
  Money sum;
  for (const auto& bet :
       {given.bet_on_preflop, given.bet_on_flop, given.bet_on_turn, given.bet_on_river})
    sum += bet.value_or(Money{});
  return sum;
}

void add_part(HandReport& report, platform::Participation& given) {
  report.hand.parts.push_back({.sitting = take_or_zero(given.player_on_table_id),
                               .contributed = contribution_of(given),
                               .stack_before = take(given.stack_at_hand_begin),
                               .stack_after = take(given.stack_at_hand_end),
                               .share = take(given.rake),
                               .insurance_fee = take_or_zero(given.insurance_fee),
                               .insurance_claim = take_or_zero(given.insurance_claim)});
  Person& person = report.people.emplace_back(person_in(given));
  encode(given, person.particulars);
}

/// A payload in which nothing is left to refuse.
struct Game {
  platform::GameDone payload;
  std::optional<Written> began;
  std::optional<Written> ended;
};

Outcome<Game> read_game(Json json) {
  auto game = read_payload<platform::GameDone>(json);
  if (!game) return refusal_of(game);
  if (!game->game_id) return invalid("gameId", Cause::missing);
  const auto began = time_in(game->game_start, "gameStart");
  const auto ended = time_in(game->game_end, "gameEnd");
  if (!began || !ended) return refusal_of(began ? ended : began);
  return Game{std::move(*game), *began ? *began : *ended, *ended ? *ended : *began};
}

Report report_of(Game read) {
  auto& [game, began, ended] = read;
  HandReport report{.hand = {.number = take_or_zero(game.game_id),
                             .table_number = take_or_zero(game.table_id),
                             .money_type = static_cast<std::int32_t>(take_or_zero(game.money_type)),
                             .tournament = take_or_zero(game.tournament_id),
                             .began = began,
                             .stakes = {take_or_zero(game.small_blind),
                                        take_or_zero(game.big_blind), take_or_zero(game.ante)},
                             .rake = take_or_zero(game.total_rake),
                             .unclaimed = take_or_zero(game.unclaimed_pot),
                             .terms = {take(game.rake_part), take(game.rake_cap)}},
                    .ended = ended};
  // By player, so that the odd cent of a share does not go by how the list was written.
  auto participations = std::exchange(game.participations, {});
  std::vector<platform::Participation*> in_order;
  in_order.reserve(participations.size());
  for (auto& given : participations) in_order.push_back(&given);
  std::ranges::sort(in_order, {}, [](auto* given) { return std::pair(given->player_id, given); });
  report.hand.parts.reserve(in_order.size());
  report.people.reserve(in_order.size());
  for (auto* given : in_order) add_part(report, *given);
  encode(game, report.particulars);
  return {.hand = std::move(report)};
}

Outcome<Report> read_hand(Json json, const Key&) { return read_game(json).map(report_of); }

Outcome<Report> read_history(Json json, const Key&) {
  const auto history = read_payload<platform::GameHistoryDone>(json);
  if (!history) return refusal_of(history);
  if (!history->game_id) return invalid("gameId", Cause::missing);
  return Report{.history = HistoryReport{*history->game_id, encode(*history)}};
}

Outcome<Report> read_table(Json json, const Key&) {
  const auto table = read_payload<platform::TableCreated>(json);
  if (!table) return refusal_of(table);
  const auto number = table->table_id ? table->table_id : table->object_id;
  if (!number) return invalid("tableId", Cause::missing);
  return Report{.table = TableReport{*number, encode(*table)}};
}

/// Some causes of standing up return no money to the player.
Move leaving_of(const platform::SeatChange& given) {
  constexpr std::array within_a_fast_fold_pool{1, 4, 9};
  constexpr std::array without_buying_in{13, 20, 21};
  constexpr std::array from_a_tournament{22, 23, 24, 25, 26, 27};
  const auto is_among = [&](const auto& causes) {
    return std::ranges::count(causes, given.stand_up_cause.value_or(0)) > 0;
  };
  const bool had_nothing = is_among(without_buying_in) && given.amount.value_or(Money{}).is_zero();
  const bool moves_money =
      !had_nothing && !is_among(within_a_fast_fold_pool) && !is_among(from_a_tournament);
  return moves_money ? Move::leave : Move::other;
}

template <bool is_leaving>
Outcome<Report> read_seat(Json json, const Key& key) {
  auto given = read_payload<platform::SeatChange>(json);
  if (!given) return refusal_of(given);
  if (const auto user = take(given->object_id); !given->player_id) given->player_id = user;
  if (!given->player_id) return invalid("playerId", Cause::missing);

  SeatReport report{.move = is_leaving                 ? leaving_of(*given)
                            : given->is_top_up == true ? Move::top_up
                                                       : Move::sit,
                    .person = person_in(*given),
                    .table_number = take_or_zero(given->table_id),
                    .amount = take(is_leaving ? given->amount : given->seat_amount)};
  if (report.move == Move::sit) {
    report.sitting = take_or_zero(given->player_on_table_id);
    report.terms = {given->rake_part, given->rake_cap};
  }
  if (report.sitting == 0) report.key = key;
  encode(*given, report.person.particulars);
  return Report{.seat = std::move(report)};
}

struct Reader {
  std::string_view event;
  Outcome<Report> (*read)(Json payload, const Key& key);
};

constexpr std::array readers{Reader{"OnGameDone", read_hand},
                             Reader{"OnGameHistoryDone", read_history},
                             Reader{"OnPlayerSeatedDown", read_seat<false>},
                             Reader{"OnPlayerEntrySeatedDown", read_seat<false>},
                             Reader{"OnPlayerLeaveTable", read_seat<true>},
                             Reader{"OnTableCreated", read_table}};

Outcome<std::optional<Report>> read_named(std::string_view event, Json payload, const Key& key) {
  const auto* reader = std::ranges::find(readers, event, &Reader::event);
  if (reader == readers.end()) return std::nullopt;
  return reader->read(payload, key);
}

Outcome<std::optional<Report>> read_line(Json line, Key key) {
  std::string_view event;
  Json data;
  if (line["event"].get(event) != simdjson::SUCCESS) return invalid("event", Cause::missing);
  if (line["data"].get(data) != simdjson::SUCCESS) return invalid("data", Cause::missing);
  if (simdjson::dom::element id; line["id"].get(id) == simdjson::SUCCESS && !id.is_null())
    key = id.is_string() ? std::string(id.get_string().value_unsafe())
                         : std::string(simdjson::minify(id));
  return read_named(event, data, key);
}

Refusing on_line(std::int64_t line, const Refused& refused) {
  Details details = refused.details;
  details.line = line;
  const bool is_whole_line = details.field == "body";
  return refuse(Refusal::invalid_file, details,
                is_whole_line ? fmt::format("Line {}: it is not one JSON object.", line)
                              : fmt::format("Line {}: {}", line, refused.message));
}

/// Returns the count of line breaks.
template <class Visit>
Outcome<std::int64_t> each_line(std::string_view file, Visit visit) {
  const auto lines = split(file, '\n');
  for (const std::string_view& line : lines) {
    if (line.find_first_not_of(" \t\r\xef\xbb\xbf") == std::string_view::npos) continue;
    const Outcome<void> read = parse_object(line).and_then(visit);
    if (!read) return on_line(&line - lines.data() + 1, read.error());
  }
  return std::ssize(lines) - 1;
}

}  // namespace

Outcome<TakeReports> read_event(const ReportEvent& options, std::string_view payload,
                                const Currency&) {
  auto report = parse_object(payload).and_then(
      [&](Json json) { return read_named(options.name, json, options.sender_key); });
  if (!report) return refusal_of(report);
  if (!*report) return refuse(Refusal::not_found, {.field = "name"}, "A feed takes no such event.");
  TakeReports command{options.feed_id};
  command.reports.push_back(std::move(**report));
  return command;
}

Outcome<TakeReports> read_event_lines(const ImportEvents& options, std::string_view file,
                                      const Currency& currency) {
  if (table::is_wide(file)) {
    return table::decode_lines(file).and_then(
        [&](const std::string& text) { return read_event_lines(options, text, currency); });
  }
  TakeReports command{options.feed_id};
  const auto read = each_line(file, [&](Json line) {
    return read_line(line, {}).map([&](std::optional<Report>&& report) {
      command.ignored += report ? 0 : 1;
      if (report) command.reports.push_back(*std::move(report));
    });
  });
  if (!read) return refusal_of(read);
  return command;
}

Outcome<std::int64_t> count_event_lines(std::string_view file) {
  const auto drop = [](const auto&) {};
  return each_line(file, [&](Json line) {
    std::string_view event;
    Json data;
    const bool is_a_hand = line["event"].get(event) == simdjson::SUCCESS && event == "OnGameDone" &&
                           line["data"].get(data) == simdjson::SUCCESS;
    return is_a_hand ? read_game(data).map(drop) : read_line(line, {}).map(drop);
  });
}

Refusing after_lines(std::int64_t lines, const Refused& refused) {
  Details details = refused.details;
  *details.line += lines;
  const auto complaint = refused.message.substr(refused.message.find(':'));
  return refuse(refused.code, details, fmt::format("Line {}{}", *details.line, complaint));
}

Outcome<std::optional<Report>> read_message(std::string_view subject, std::string_view data,
                                            const Key& id) {
  return parse_object(data).and_then([&](Json json) {
    const std::string_view last_word = subject.substr(subject.rfind('.') + 1);
    const bool is_a_line = json["event"].is_string() && json["data"].is_object();
    return is_a_line || !last_word.starts_with("On") ? read_line(json, id)
                                                     : read_named(last_word, json, id);
  });
}

}  // namespace baize::gateway
