#include "engine/files.h"
#include "engine/rules/cage/rules.h"
#include "engine/rules/rake/pot.h"
#include "engine/rules/rake/rules.h"
#include "projections/cage/cage.h"
#include "projections/rake/takes.h"
#include "projections/reports/reports.h"
#include "tests/support/cash_room.h"

namespace baize::testing::rake_test {
namespace {

using namespace rake;
using spread::RakeStructure;
using spread::RakeType;

const RakeStructure five_percent{.type = RakeType::percentage,
                                 .percentage = Rate{50'000},
                                 .cap = cents(1000),
                                 .no_flop_no_drop = true};

std::int64_t rake_of(std::int64_t pot, const RakeStructure& terms, std::int64_t players = 9) {
  return drop_from({cents(pot), true, players}, terms).rake.minor();
}

struct Raking : CashRoom {
  Take hand(std::int64_t pot) { return given(enter_hand, {table.id, cents(pot)}); }
  Outcome<Take> count(const std::string& from, const std::string& to, std::int64_t total) {
    return when(count_drop, {table.id, instant("2026-03-06T" + from + ":00Z"),
                             instant("2026-03-06T" + to + ":00Z"), cents(total)});
  }
  reports::RakeReport report() { return see(reports::report_rake, {}); }

  RakeId by_pot = given(spread::add_rake_structure, {.name = "Pot",
                                                     .type = RakeType::percentage,
                                                     .percentage = Rate{50'000},
                                                     .jackpot_drop = cents(100)})
                      .id;
  RakeId by_time = given(spread::add_rake_structure, {.name = "Time",
                                                      .type = RakeType::time_rake,
                                                      .time_amount = cents(600),
                                                      .time_interval = 30})
                       .id;
  Table table = open_table({.rake = by_pot}, {"Ana", "Bo"});
};

}  // namespace

TEST_CASE("a percentage is rounded down, to the cent or to a chip, or to the nearest chip") {
  RakeStructure terms = five_percent;
  CHECK(rake_of(1990, terms) == 99);
  CHECK(rake_of(50000, terms) == 1000);
  terms.chip = cents(50);
  CHECK(rake_of(2999, terms) == 100);
  CHECK(rake_of(3000, terms) == 150);
  terms.round_to_nearest = true;
  CHECK(rake_of(2499, terms) == 100);
  CHECK(rake_of(2500, terms) == 150);
  terms.chip = cents(5);
  CHECK(rake_of(49, terms) == 0);
  CHECK(rake_of(50, terms) == 5);
}

TEST_CASE("fewer players dealt in have a lower cap") {
  RakeStructure terms = five_percent;
  terms.caps = {{2, cents(200)}, {5, cents(500)}};
  CHECK(rake_of(50000, terms, 2) == 200);
  CHECK(rake_of(50000, terms, 3) == 500);
  CHECK(rake_of(50000, terms, 5) == 500);
  CHECK(rake_of(50000, terms, 6) == 1000);
}

TEST_CASE("no flop means no drop, and a drop never exceeds its pot") {
  RakeStructure flat{.type = RakeType::flat,
                     .flat_amount = cents(100),
                     .jackpot_drop = cents(100),
                     .jackpot_min_pot = cents(150)};
  const auto drop = [&](std::int64_t pot, bool saw_flop) {
    const Drop taken = drop_from({cents(pot), saw_flop, 9}, flat);
    return fmt::format("{}+{}", taken.rake.minor(), taken.jackpot.minor());
  };
  CHECK(drop(900, false) == "100+100");
  CHECK(drop(150, true) == "100+50");
  CHECK(drop(149, true) == "100+0");
  CHECK(drop(60, true) == "60+0");
  flat.no_flop_no_drop = true;
  CHECK(drop(900, false) == "0+0");
}

TEST_CASE_FIXTURE(Raking, "a structure takes only the terms of its type") {
  const auto field_at_fault = [&](const spread::AddRakeStructure& terms) {
    return when(spread::add_rake_structure, terms).error().details.field;
  };
  CHECK(field_at_fault({"x", RakeType::percentage}) == "percentage");
  CHECK(field_at_fault({"x", RakeType::none, {}, cents(1)}) == "cap");
  CHECK(field_at_fault({"x", RakeType::percentage, Rate{1}, {}, {{3, cents(1)}, {3, cents(2)}}}) ==
        "caps");

  set({.default_rake_id = by_pot});
  CHECK(view(open_table({})).rake_id == by_pot);
  CHECK(view(open_table({.rake = RakeId{}})).rake_id == std::nullopt);
}

TEST_CASE_FIXTURE(Raking, "a count of the box adds only what was not entered, and no hour twice") {
  const Take first = hand(6000);
  at_time("20:00");
  hand(4000);
  const Take counted = accepted(count("19:00", "20:00", 800));
  CHECK(counted.rake == cents(300));
  CHECK(verdict(count("19:59", "20:00", 1)) == "rake_period_overlaps");
  CHECK(verdict(count("18:00", "19:01", 1)) == "rake_period_overlaps");
  CHECK(verdict(count("20:00", "20:01", 1)) == "invalid_request");
  CHECK(verdict(undo(first.action)) == "already_counted");

  // Dealt just after the box was changed, at the same moment.
  hand(2000);
  at_time("21:00");
  CHECK(
      given(count_drop, {.table_id = table.id, .total_rake = cents(90), .hands_dealt = 30}).rake ==
      cents(-10));
  CHECK(report().total_rake == cents(890));
  CHECK(report().hands_dealt == 32);
  CHECK(see(cage::show_cage, {}).trays.empty());

  CHECK(run(audit::Tool::reconcile).notices.at(0).message ==
        "The drop box of table 1 on 2026-03-06 was short by 0.10");

  CHECK(verdict(undo(counted.action)) == "forbidden");
  by_manager = true;
  accepted(undo(counted.action));
  accepted(undo(first.action));
  CHECK(report().total_rake == cents(290));
  check_books();
}

TEST_CASE_FIXTURE(Raking, "a count belongs to the business day in the middle of its period") {
  at("2026-03-07T09:00:00Z");
  CHECK(given(count_drop, {.table_id = table.id, .total_rake = cents(5000)}).day ==
        date("2026-03-06"));
  CHECK(report().total_rake == cents(0));
  at("2026-03-08T05:55:00Z");
  given(count_drop, {.table_id = table.id, .total_rake = cents(1)});
  at("2026-03-09T05:55:00Z");
  CHECK(given(count_drop, {.table_id = table.id, .total_rake = cents(1)}).day ==
        date("2026-03-08"));
}

TEST_CASE_FIXTURE(Raking,
                  "the jackpot is owed to players, is never rake, and pays no more than it holds") {
  const Take first = hand(6000);
  hand(6000);
  CHECK(report().total_rake == cents(600));
  CHECK(report().jackpot_drop == cents(200));
  CHECK(verdict(when(cage::pay_jackpot, {player("Ana"), cents(201)})) == "jackpot_exceeded");
  given(cage::pay_jackpot, {player("Ana"), cents(120)});
  given(cage::pay_jackpot, {player("Bo"), cents(50), cage::Tender::chips});

  const auto cage = see(cage::show_cage, {});
  CHECK(cage.jackpot == cents(30));
  CHECK(cage.cash == cents(20000 - 120));
  CHECK(cage.chips_outstanding == cents(20000 - 800 + 50));
  CHECK(first.jackpot_drop == cents(100));
  check_books();
}

TEST_CASE_FIXTURE(Raking,
                  "time is charged in advance, and never for an interval that is not played") {
  const auto timed = open_table({.seats = 4, .rake = by_time}, {"Cy", "Di", "Ed", "Flo"});
  CHECK(stand(timed, 1).time_charged == cents(600));
  at_time("20:00");
  CHECK(session("Di").time_charged == cents(1800));
  CHECK(stand(timed, 2).time_charged == cents(1200));
  at_time("20:03");
  CHECK(stand(timed, 3).time_charged == cents(1800));
  set({.time_grace_minutes = 3});
  const auto left = stand(timed, 4);
  CHECK(left.time_charged == cents(1200));

  accepted(undo(left.action));
  CHECK(session("Flo").time_charged == cents(1800));
  CHECK(given(enter_hand, {timed.id, cents(9000)}).rake == cents(0));
  check_books();
}

TEST_CASE_FIXTURE(Raking,
                  "paid time goes with a player between tables, and a charge can be waived") {
  const auto timed = open_table({.rake = by_time});
  const auto other = open_table({.rake = by_time});
  given(cash::transfer_player, {table.id, 1, timed.id, 1});
  at_time("19:20");
  given(cash::transfer_player, {timed.id, 1, other.id, 1});
  CHECK(session("Ana").time_charged == cents(600));

  at_time("19:31");
  accepted(undo(see(list_takes, {other.id}).takes.at(0).action));
  given(cash::transfer_player, {other.id, 1, table.id, 1});
  at_time("22:00");
  CHECK(session("Ana").time_charged == cents(600));

  given(cash::change_table, {.table_id = table.id, .rake_id = by_time});
  CHECK(report().total_rake == cents(1800));
  check_books();
}

TEST_CASE_FIXTURE(Raking, "takes are paged without splitting a moment") {
  hand(100);
  at_time("19:01");
  for (int count = 0; count < 3; ++count) hand(200);
  const auto newest = see(list_takes, {.table_id = table.id, .limit = 2});
  CHECK(newest.takes.size() == 3);
  CHECK(see(list_takes, {table.id, newest.next}).takes.size() == 1);
}

TEST_CASE_FIXTURE(Raking, "a closed table's box is counted once, for the game it dealt") {
  at_time("20:00");
  given(cash::close_table, {table.id});
  at_time("20:05");
  SUBCASE("while it is closed") {
    given(count_drop, {.table_id = table.id, .total_rake = cents(800)});
    at_time("20:07");
    CHECK(verdict(when(count_drop, {.table_id = table.id, .total_rake = cents(800)})) ==
          "rake_period_overlaps");
  }
  SUBCASE("after it has opened for another") {
    given(cash::open_table, opening(table.id, {.type = omaha}));
    CHECK(accepted(count("19:00", "20:00", 800)).waitlist_id == table.list);
  }
}

TEST_CASE_FIXTURE(Raking, "time is charged through an outage, but once for a gap of over a day") {
  open_table({.rake = by_time}, {"Cy"});
  const auto charged_when_back_at = [&](const std::string& time) {
    stop();
    replace_checked(path("clock"), time);
    start();
    return session("Cy").time_charged;
  };
  CHECK(charged_when_back_at("2026-03-06T21:00:00Z") == cents(5 * 600));
  CHECK(charged_when_back_at("2026-03-07T21:30:00Z") == cents(54 * 600));
  CHECK(charged_when_back_at("2026-06-01T19:00:00Z") == cents(56 * 600));
  at("2026-06-01T19:30:00Z");
  CHECK(session("Cy").time_charged == cents(57 * 600));
  check_books();
}

TEST_CASE_FIXTURE(Raking, "time is charged again once an undo puts a player back under it") {
  const auto timed = open_table({.rake = by_time}, {"Cy"});
  stand(table, 1);
  at_time("19:29");
  std::optional<Position> action;
  SUBCASE("a change of rake") {
    action = given(cash::change_table, {.table_id = timed.id, .rake_id = RakeId{}}).action;
  }
  SUBCASE("a move") { action = given(cash::transfer_player, {timed.id, 1, table.id, 1}).action; }
  at_time("19:31");
  accepted(undo(action));
  at_time("20:10");
  CHECK(session("Cy").time_charged == cents(1800));
}

}  // namespace baize::testing::rake_test
