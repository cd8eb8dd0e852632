#include "tests/support/cash_room.h"

namespace baize::testing::cash_moves_test {
namespace {

using namespace cash;

/// Three full tables, each feeding the one before, and Gus waiting.
struct Chain : CashRoom {
  Chain() { line_up(main.list, {"Gus"}); }

  std::string floor() { return seats(main) + " | " + seats(second) + " | " + seats(third); }

  Table main = open_table({}, {"Ana", "Bo"});
  Table second = open_table({.feeds = main.id}, {"Cy", "Di"});
  Table third = open_table({.feeds = second.id}, {"Ed", "Flo"});
};

}  // namespace

TEST_CASE_FIXTURE(Chain, "a seat passes down a chain, longest-seated first, and then to the list") {
  stand(main, 2);
  CHECK(floor() == "Ana must_move:Cy | Cy Di | Ed Flo");
  given(transfer_player, {second.id, 1, main.id, 2});
  given(cash::sit, {second.id, 1, player("Ed")});
  CHECK(floor() == "Ana Cy | Ed Di | call:Gus Flo");

  // Ed has played as long as Di, but not at this table.
  stand(main, 1);
  at_time("23:00");
  CHECK(seats(main) == "must_move:Di Cy");
  check_books();
}

TEST_CASE_FIXTURE(Chain, "a must-move passes over whoever is away, is let off, or has left") {
  given(mark_away, {second.id, 1});
  stand(main, 1);
  CHECK(seats(main) == "must_move:Di Bo");
  given(mark_back, {second.id, 1});
  const auto wandered = given(mark_away, {second.id, 2}).action;
  CHECK(seats(main) == "must_move:Cy Bo");
  accepted(undo(wandered));
  given(release_seat, {main.id, 1});
  CHECK(seats(main) == "must_move:Cy Bo");
  stand(second, 1);
  CHECK(floor() == "call:Gus Bo | must_move:Ed Di | Ed Flo");
}

TEST_CASE_FIXTURE(Chain, "breaking a must-move sends its players to the head of the list") {
  given(break_table, {third.id});
  CHECK(line(main.list) == "Ed Flo Gus");
  const SessionId stint = session("Ed").id;
  stand(second, 2);
  CHECK(given(cash::sit, {second.id, 2, player("Ed")}).session_id == stint);
  given(close_table, {third.id});
  CHECK(line(main.list) == "Flo Gus");
  check_books();
}

TEST_CASE_FIXTURE(Chain, "a chain closes up when a table leaves it, and never loops") {
  CHECK(verdict(when(change_table, {.table_id = main.id, .must_move_for = third.id})) ==
        "must_move_mismatch");
  CHECK(verdict(when(cash::open_table, opening(add_table(), {.type = omaha, .feeds = main.id}))) ==
        "must_move_mismatch");
  given(close_table, {second.id});
  CHECK(view(third).must_move_for == main.id);
  given(close_table, {main.id});
  CHECK(view(third).must_move_for == std::nullopt);
}

TEST_CASE("a seat change waits behind the list, and a declined one keeps its place") {
  CashRoom room;
  const auto table = room.open_table({3}, {"Ana", "Bo", "Cy"});
  const auto other = room.open_table({}, {"Di", "Ed"});
  const auto ask = [&](const char* name, std::optional<std::int64_t> seat) {
    return room.when(request_seat_change, {{}, room.player(name), table.id, seat});
  };
  const auto di = accepted(ask("Di", {})).id;
  const auto ed = accepted(ask("Ed", 2)).id;
  CHECK(verdict(ask("Di", 1)) == "already_requested");
  CHECK(verdict(ask("Flo", 1)) == "player_not_seated");
  CHECK(verdict(room.when(fulfil_seat_change, {di})) == "no_free_seat");

  room.line_up(table.list, {"Flo"});
  room.stand(table, 1);
  room.stand(table, 2);
  CHECK(room.seats(table) == "call:Flo seat_change:Di Cy");
  CHECK(room.given(decline_seat_change, {di}).status == RequestStatus::pending);
  CHECK(room.given(fulfil_seat_change, {ed}).status == RequestStatus::fulfilled);
  CHECK(room.seats(table) + " | " + room.seats(other) == "call:Flo Ed Cy | Di -");

  // An offer that gets no answer is a decline.
  room.at_time("19:06");
  CHECK(room.seats(table) == "seat_change:Di Ed Cy");
  room.at_time("19:10");
  CHECK(room.see(list_seat_changes, {}).requests.size() == 1);
  room.stand(other, 1);
  CHECK(room.see(list_seat_changes, {}).requests.empty());
  room.check_books();
}

TEST_CASE("the house can put seat changes ahead of the list") {
  CashRoom room;
  room.set({.seat_changes_first = true});
  const auto table = room.open_table({}, {"Ana", "Bo"});
  room.line_up(table.list, {"Cy"});
  const auto request = room.given(request_seat_change, {room.session("Bo").id}).id;
  room.stand(table, 1);
  CHECK(room.seats(table) == "seat_change:Bo Bo");
  room.given(fulfil_seat_change, {request});
  CHECK(room.seats(table) == "Bo call:Cy");
}

}  // namespace baize::testing::cash_moves_test
