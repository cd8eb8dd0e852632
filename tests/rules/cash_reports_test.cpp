#include "engine/rules/rake/rules.h"
#include "projections/lobby/lobby.h"
#include "projections/reports/reports.h"
#include "tests/support/cash_room.h"

namespace baize::testing::cash_reports_test {

using namespace reports;

TEST_CASE("rake is reported by day, week, month, table and game") {
  CashRoom room;
  const auto flat =
      room.given(spread::add_rake_structure,
                 {.name = "Flat", .type = spread::RakeType::flat, .flat_amount = cents(100)});
  const auto first = room.open_table({.rake = flat.id});
  const auto second = room.open_table({.type = omaha, .rake = flat.id});
  const auto deal = [&](const char* time, CashRoom::Table table) {
    room.at(time);
    room.given(rake::enter_hand, {table.id, cents(1000)});
  };
  deal("2026-03-09T05:59:00Z", first);
  deal("2026-03-09T06:00:00Z", first);
  deal("2026-04-01T12:00:00Z", second);

  const auto by = [&](Grouping grouping, const char* to = "2026-04-01") {
    Lines rows;
    for (const auto& row : room.see(report_rake, {date("2026-03-07"), date(to), grouping}).rows) {
      rows.push_back(fmt::format("{} {}", row.label, row.total_rake.minor()));
    }
    return rows;
  };
  CHECK(by(Grouping::day, "2026-03-09") ==
        Lines{"2026-03-07 0", "2026-03-08 100", "2026-03-09 100"});
  CHECK(by(Grouping::week, "2026-03-15") == Lines{"2026-03-02 100", "2026-03-09 100"});
  CHECK(by(Grouping::month) == Lines{"2026-03-01 200", "2026-04-01 100"});
  CHECK(by(Grouping::table) == Lines{"1 200", "2 100"});
  CHECK(by(Grouping::game) == Lines{"NLH 1/2 200", "PLO 1/2 100"});
  CHECK(room.see(report_rake, {.from = date("2026-03-07"), .game_type_id = omaha}).hands_dealt ==
        1);
  CHECK(verdict(room.ask(report_rake, {date("2026-03-07"), date("2026-03-06")})) ==
        "invalid_request");
  CHECK(verdict(room.ask(report_rake, {date("2025-03-06"), date("2026-03-07")})) ==
        "limit_reached");
}

TEST_CASE("seat use counts open and taken seats up to now, and splits at the day's start") {
  CashRoom room;
  const auto first = room.open_table({4}, {"Ana", "Bo"});
  room.at_time("20:07");
  room.stand(first, 2);
  const auto second = room.open_table({}, {"Cy"});
  room.at_time("21:07");
  room.given(cash::close_table, {second.id});
  room.at("2026-03-07T07:00:00Z");

  const auto by = [&](Grouping grouping) {
    Lines rows;
    for (const auto& row :
         room.see(report_seat_use, {date("2026-03-06"), date("2026-03-08"), grouping}).rows) {
      rows.push_back(fmt::format("{} {}/{}", row.label, row.occupied_minutes, row.seat_minutes));
    }
    return rows;
  };
  // 11 hours of Ana, 67 minutes of Bo and an hour of Cy; 11 hours of four seats and one of two.
  CHECK(by(Grouping::day) == Lines{"2026-03-06 787/2760", "2026-03-07 60/240", "2026-03-08 0/0"});
  CHECK(by(Grouping::week) == Lines{"2026-03-02 847/3000"});
  CHECK(by(Grouping::table) == Lines{"1 787/2880", "2 60/120"});
  CHECK(room.see(report_seat_use, {}).use == Rate{250'000});
}

TEST_CASE("the heat map follows the wall clock through a clock change") {
  CashRoom room;
  room.at("2026-03-28T23:30:00Z");
  const auto table = room.open_table({}, {"Ana", "Bo"});
  room.at("2026-03-29T01:30:00Z");
  room.stand(table, 1);
  room.at("2026-03-29T02:30:00Z");

  // Lisbon goes from 01:00 to 02:00. It is all Saturday's business day.
  Lines busy;
  for (const auto& row : room.see(report_peak_hours, {}).rows) {
    if (row.average_players == Rate{}) continue;
    busy.push_back(fmt::format("{} {}h {}", row.weekday, row.hour, to_text(row.average_players)));
  }
  CHECK(busy == Lines{"6 23h 1", "6 0h 2", "6 2h 1.5", "6 3h 1"});
}

TEST_CASE("waits run from joining to the call, and players are ranked by how often they come") {
  CashRoom room;
  const auto table = room.open_table({}, {"Ana", "Bo"});
  room.line_up(table.list, {"Cy", "Di", "Ed", "Flo", "Gus"});
  room.given(waitlist::remove, {table.list, room.player("Flo")});
  room.at_time("19:10");
  room.stand(table, 1);
  room.at_time("19:12");
  accepted(room.sit(table, 1, "Cy"));
  room.at_time("19:40");
  room.stand(table, 2);
  room.at_time("19:46");
  accepted(room.sit(table, 2, "Ed", 30000));
  CHECK(room.see(report_waiting, {}).rows ==
        std::vector<WaitingRow>{{"NLH 1/2", 5, 2, 1, 1, 27, 27, 45}});

  room.at_time("20:00");
  room.given(cash::close_table, {table.id});
  room.at("2026-03-07T19:00:00Z");
  room.open_table({.type = omaha}, {"Ana"});
  room.at("2026-03-07T19:30:00Z");
  const auto report = room.see(report_players, {date("2026-03-06")});
  CHECK(report.players == 4);
  CHECK(report.average_buyin == cents(14000));
  const PlayerRow& most = report.rows.at(0);
  CHECK(fmt::format("{} {} {} {}", room.open(most.name), most.days, most.minutes,
                    most.favourite_game) == "Ana 2 40 PLO 1/2");
}

TEST_CASE("the lobby shows first names and initials, and no player's money") {
  CashRoom room;
  const auto table = room.open_table({});
  accepted(room.sit(table, 1, "Ana da Silva", 12345));
  room.line_up(table.list, {"Bo Lindqvist", "Cy"});
  const auto lobby = room.see(lobby::show_lobby, {});
  CHECK(lobby.tables.at(0).seats.at(0).name == "Ana S.");
  CHECK(lobby.games.at(0).waiting == std::vector<lobby::PublicEntry>{{1, "Bo L.", 1}, {2, "Cy"}});
  for (const std::string& secret : Lines{"12345", "Silva", to_text(room.player("Cy"))}) {
    CHECK(to_json(lobby).find(secret) == std::string::npos);
  }
}

}  // namespace baize::testing::cash_reports_test
