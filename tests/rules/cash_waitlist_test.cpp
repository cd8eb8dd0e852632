#include "engine/files.h"
#include "engine/rules/organisation/rules.h"
#include "tests/support/cash_room.h"

namespace baize::testing::cash_waitlist_test {
namespace {

using namespace waitlist;
using enum waitlist::Answer;

/// A full table of two, with Cy, Di and Ed waiting.
struct Queue : CashRoom {
  Queue() { line_up(list, {"Cy", "Di", "Ed"}); }

  void be_down_until(const std::string& time) {
    stop();
    replace_checked(path("clock"), "2026-03-06T" + time + ":00Z");
    start();
  }

  Table table = open_table({}, {"Ana", "Bo"});
  WaitlistId list = table.list;
};

}  // namespace

TEST_CASE_FIXTURE(Queue, "a free seat calls the next player, and each call that lapses the next") {
  stand(table, 1);
  CHECK(line(list) == "Cy! Di Ed");
  at_time("19:12");
  CHECK(line(list) == "Ed!");
  CHECK(entry(list, "Ed").response_deadline == instant("2026-03-06T19:15:00Z"));
  CHECK(entry(list, "Cy").status == Status::expired);

  given(restore, {list, player("Cy")});
  CHECK(line(list) == "Cy Ed!");
  CHECK(verdict(when(restore, {list, player("Ana")})) == "not_waiting");
  check_books();
}

TEST_CASE_FIXTURE(Queue, "after an outage an overdue call expires once, and the next starts then") {
  stand(table, 1);
  be_down_until("23:00");
  CHECK(line(list) == "Di! Ed");
  CHECK(entry(list, "Di").response_deadline == instant("2026-03-06T23:05:00Z"));

  const auto told = accepted(events({.order = audit::Order::newest, .limit = 2})).events;
  CHECK(told[1].text == "Cy came off the list for NLH 1/2 (expired)");
  CHECK(told[1].at == instant("2026-03-06T19:05:00Z"));
  CHECK(told[1].recorded_at == instant("2026-03-06T23:00:00Z"));
  CHECK(told[0].at == instant("2026-03-06T23:00:00Z"));
  check_books();
}

TEST_CASE_FIXTURE(Queue, "tools that open the store during an outage let no call lapse") {
  stand(table, 1);
  options.keeps_deadlines = false;
  for (const char* time : {"20:00", "21:00"}) {
    be_down_until(time);
    CHECK(line(list) == "Cy! Di Ed");
  }
}

TEST_CASE_FIXTURE(Queue, "on my way keeps the seat for fifteen minutes, however often it is said") {
  stand(table, 1);
  CHECK(verdict(answer(list, "Di", on_my_way)) == "not_called");
  at_time("19:04");
  accepted(answer(list, "Cy", on_my_way));
  at_time("19:18");
  CHECK(accepted(answer(list, "Cy", on_my_way)).response_deadline ==
        instant("2026-03-06T19:19:00Z"));
  at_time("19:19");
  CHECK(line(list) == "Di! Ed");
}

TEST_CASE_FIXTURE(Queue, "passing keeps a place for the next seat, and declining gives it up") {
  stand(table, 1);
  accepted(answer(list, "Cy", pass));
  accepted(answer(list, "Di", decline));
  CHECK(line(list) == "Cy Ed!");
  stand(table, 2);
  CHECK(seats(table) == "call:Ed call:Cy");
}

TEST_CASE_FIXTURE(Queue,
                  "a call out of order needs a reason, and the one passed over stays first") {
  CHECK(verdict(when(call, {list})) == "no_free_seat");
  stand(table, 1);
  CHECK(when(call, {list, player("Ed")}).error().details.field == "reason");
  given(call, {.waitlist_id = list, .player_id = player("Ed"), .reason = "Here in person"});
  CHECK(line(list) == "Cy Di Ed!");
  accepted(sit(table, 1, "Ed"));
  stand(table, 2);
  CHECK(line(list) == "Cy! Di");
}

TEST_CASE_FIXTURE(Queue, "with automatic calls off, a seat stays free until staff call") {
  set({.auto_call = false});
  stand(table, 2);
  CHECK(seats(table) == "Ana -");
  CHECK(open(given(call, {list}).name) == "Cy");
  set({.auto_call = true});
  stand(table, 1);
  CHECK(seats(table) == "call:Di call:Cy");
}

TEST_CASE_FIXTURE(Queue, "a player on several lists is called to one seat, and blocks no other") {
  const auto other = open_table({.type = omaha}, {"Flo", "Gus"});
  line_up(other.list, {"Cy", "Hal"});
  stand(table, 1);
  stand(other, 1);
  CHECK(line(other.list) == "Cy Hal!");

  // Seated now, Cy keeps the place, and is called when nobody without a seat wants one.
  accepted(sit(table, 1, "Cy"));
  line_up(other.list, {"Ivy"});
  stand(other, 2);
  CHECK(line(other.list) == "Cy Hal! Ivy!");
  accepted(answer(other.list, "Ivy", decline));
  CHECK(seats(other) == "call:Hal call:Cy");

  const SessionId stint = session("Cy").id;
  CHECK(given(cash::sit, {other.id, 2, player("Cy")}).session_id == stint);
  CHECK(seats(table) == "call:Di Bo");
}

TEST_CASE_FIXTURE(Queue,
                  "the house can call seated players in their turn, but not to their own game") {
  set({.call_seated_in_turn = true});
  const auto other = open_table({.type = omaha}, {"Flo", "Gus"});
  line_up(other.list, {"Flo", "Ana", "Hal"});
  stand(other, 2);
  CHECK(line(other.list) == "Flo Ana! Hal");
}

TEST_CASE_FIXTURE(Queue,
                  "any stakes take their turn with each stake's own list, by when they joined") {
  const auto any = given(open_waitlist, {holdem, "Any"}).id;
  const auto higher = open_table({.big_blind = 500}, {"Flo", "Gus"});
  line_up(any, {"Hal", "Ivy"});
  line_up(higher.list, {"Jo"});
  stand(table, 1);
  stand(higher, 1);
  CHECK(seats(table) + ", " + seats(higher) == "call:Cy Bo, call:Hal Gus");
  open_table({.type = omaha});
  CHECK(line(any) == "Hal! Ivy");
  accepted(sit(higher, 1, "Hal"));
  CHECK(entry(any, "Hal").status == Status::seated);
}

TEST_CASE_FIXTURE(Queue, "an interest list is called when its game opens, and outlives its table") {
  const auto interest = given(open_waitlist, {omaha, "1 / 2"});
  CHECK(interest.tables == 0);
  line_up(interest.id, {"Flo", "Gus", "Hal"});
  const auto opened = open_table({.type = omaha});
  CHECK(line(interest.id) == "Flo! Gus! Hal");
  CHECK(verdict(when(close_waitlist, {interest.id})) == "waitlist_in_use");

  given(cash::close_table, {opened.id});
  CHECK(line(interest.id) == "Flo Gus Hal");
  given(close_waitlist, {interest.id});
  CHECK(entry(interest.id, "Flo").status == Status::removed);
  CHECK(verdict(when(join, {interest.id, player("Flo")})) == "waitlist_closed");
}

TEST_CASE_FIXTURE(Queue,
                  "a deep list suggests a table, or opens one, and a short table is broken") {
  const CashTableId spare = add_table();
  const auto advice = [&] { return see(cash::list_tables, {}).suggestions; };
  set({.open_at_depth = 4, .short_handed = 1});
  CHECK(advice().empty());
  line_up(list, {"Flo"});
  REQUIRE(advice().size() == 1);
  CHECK(advice()[0].table_id == spare);

  set({.table_management = spread::TableManagement::automatic});
  CHECK(seats({spare}) == "call:Cy call:Di");
  accepted(sit({spare}, 1, "Cy"));
  at_time("19:30");
  CHECK(seats({spare}) == "Cy -");

  stand(table, 2);
  CHECK(view({spare}).status == cash::TableStatus::breaking);
  given(cash::sit, {table.id, 2, player("Cy")});
  CHECK(view({spare}).status == cash::TableStatus::closed);
  check_books();
}

TEST_CASE_FIXTURE(Queue, "a call lapses as usual when its player has sat down in another venue") {
  stand(table, 1);
  const VenueId own =
      std::exchange(venue, given(organisation::open_venue, {"Annex", "AX", "UTC"}).id);
  accepted(undo(accepted(sit(open_table({}), 1, "Cy")).action));
  venue = own;
  at_time("19:06");
  CHECK(line(list) == "Di! Ed");
}

TEST_CASE_FIXTURE(Queue,
                  "a table opens by itself as its game is now dealt, and never in a shut room") {
  const CashTableId spare = add_table();
  set({.table_management = spread::TableManagement::automatic, .open_at_depth = 4});
  given(cash::change_table, {.table_id = table.id, .max_buyin = cents(50000)});
  SUBCASE("with the room running, and counting any stakes") {
    line_up(given(open_waitlist, {holdem, "any"}).id, {"Flo"});
    CHECK(view({spare}).max_buyin == cents(50000));
  }
  SUBCASE("with every table closed") {
    given(cash::close_table, {table.id});
    at_time("23:00");
    line_up(list, {"Flo"});
    CHECK(line(list) == "Cy Di Ed Flo");
  }
}

TEST_CASE("a player who missed their reservation is still called to that seat") {
  CashRoom room;
  const auto table = room.open_table({}, {"Ana"});
  room.given(cash::reserve, {table.id, 2, room.player("Bo")});
  room.at_time("20:00");
  room.line_up(table.list, {"Bo"});
  CHECK(room.seats(table) == "Ana call:Bo");
}

TEST_CASE_FIXTURE(Queue, "an undo does not list someone who has since sat down in the game") {
  const auto removal = given(waitlist::remove, {list, player("Cy")}).action;
  set({.auto_call = false});
  stand(table, 1);
  accepted(sit(table, 1, "Cy"));
  CHECK(verdict(undo(removal)) == "action_overtaken");
}

}  // namespace baize::testing::cash_waitlist_test
