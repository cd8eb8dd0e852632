#include "engine/rules/cage/rules.h"
#include "engine/rules/organisation/rules.h"
#include "projections/cage/cage.h"
#include "tests/support/cash_room.h"

namespace baize::testing::cash_undo_test {
namespace {

using namespace cash;

/// A full table of two, with Cy and Di waiting.
struct Mistaken : CashRoom {
  Mistaken() { line_up(table.list, {"Cy", "Di"}); }

  Money cash_in_cage() { return see(cage::show_cage, {}).cash; }

  Table table = open_table({}, {"Ana", "Bo"});
};

}  // namespace

TEST_CASE_FIXTURE(Mistaken, "undoing a cash-out appends corrections, and gives the seat back") {
  const auto action = stand(table, 1, cents(5000)).action;
  at_time("19:07");
  accepted(answer(table.list, "Di", waitlist::Answer::on_my_way));
  const Position before = position();
  accepted(undo(action));
  CHECK(story(before) == Lines{fmt::format("The action at position {} was undone", *action),
                               "A slip for 50.00 was voided (cash out)",
                               "Seat 1 at table 1 is no longer held for Di (withdrawn)",
                               "Ana was put back in seat 1 at table 1"});
  CHECK(cash_in_cage() == cents(20000));
  CHECK(line(table.list) == "Di");
  CHECK(see(show_profile, {player("Ana")}).sessions == 0);

  CHECK(verdict(undo(action)) == "already_undone");
  CHECK(verdict(undo(before + 1)) == "cannot_undo");
  check_books();
}

TEST_CASE_FIXTURE(Mistaken, "undoing a seating voids its session, and the call stands again") {
  stand(table, 1);
  const auto seated = accepted(sit(table, 1, "Cy"));
  const auto rebuy = given(buy_more, {*seated.session_id, cents(100)}).action;
  CHECK(verdict(undo(seated.action)) == "action_overtaken");
  accepted(undo(rebuy));
  at_time("20:00");
  accepted(undo(seated.action));

  CHECK(line(table.list) == "Cy! Di");
  CHECK(entry(table.list, "Cy").response_deadline == instant("2026-03-06T20:05:00Z"));
  CHECK(see(list_sessions, {player("Cy")}).sessions.empty());
  CHECK(cash_in_cage() == cents(20000));
  check_books();
}

TEST_CASE_FIXTURE(Mistaken, "an undo puts nobody in a seat that is taken, or in two") {
  const auto action = stand(table, 1).action;
  const auto seated = accepted(sit(table, 1, "Cy")).action;
  CHECK(verdict(undo(action)) == "seat_taken");
  accepted(undo(seated));
  accepted(sit(open_table({.type = omaha}), 1, "Ana"));
  CHECK(verdict(undo(action)) == "player_already_seated");
}

TEST_CASE_FIXTURE(Mistaken, "undoing a close brings back every session, and the table's feeder") {
  const auto feeder = open_table({.feeds = table.id});
  given(mark_away, {table.id, 2});
  const auto before = view(table);
  const auto action = given(close_table, {table.id}).action;
  at_time("19:01");
  accepted(undo(action));
  CHECK(view(table) == before);
  CHECK(view(feeder).must_move_for == table.id);
  check_books();
}

TEST_CASE_FIXTURE(Mistaken, "an undone removal or expiry gives back the same place") {
  accepted(undo(given(waitlist::remove, {table.list, player("Cy")}).action));
  CHECK(line(table.list) == "Cy Di");
  stand(table, 1);
  const Position expiry = position() + 1;
  at_time("19:06");
  accepted(undo(expiry));
  CHECK(line(table.list) == "Cy! Di");
}

TEST_CASE_FIXTURE(Mistaken, "an undone move gives back a player's turn in the must-move") {
  const auto feeder = open_table({.feeds = table.id}, {"Cy", "Di"});
  accepted(undo(given(transfer_player, {feeder.id, 1, open_table({.type = omaha}).id, 1}).action));
  stand(table, 1);
  CHECK(seats(table) == "must_move:Cy Bo");
}

TEST_CASE_FIXTURE(Mistaken,
                  "a mistyped first buy-in is voided by itself, and the session goes on") {
  const auto mistyped = session("Ana");
  given(cage::void_slip, {mistyped.buyins[0].slip_id});
  CHECK(verdict(when(cage::void_slip, {mistyped.buyins[0].slip_id})) == "already_undone");
  CHECK(given(buy_more, {mistyped.id, cents(15000), BuyInType::buyin}).buyin_total == cents(15000));

  given(cage::void_slip, {*stand(table, 1, cents(999)).cashout_slip_id});
  CHECK(given(cash_out, {mistyped.id, cents(9990)}).cashout_amount == cents(9990));
  CHECK(cash_in_cage() == cents(15010));
  check_books();
}

TEST_CASE_FIXTURE(Mistaken, "an action is known by its first event, in its own venue") {
  const Position action = *stand(table, 1, cents(1)).action;
  const auto is_undoable = [&] {
    return accepted(events({.after = action - 1})).events[0].undoable;
  };
  CHECK(is_undoable());
  CHECK(verdict(undo(action + 1)) == "not_found");
  CHECK(verdict(undo(position() + 1)) == "not_found");

  const VenueId own =
      std::exchange(venue, given(organisation::open_venue, {"Annex", "AX", "UTC"}).id);
  CHECK(verdict(undo(action)) == "not_found");
  venue = own;
  accepted(undo(action));
  CHECK_FALSE(is_undoable());
}

}  // namespace baize::testing::cash_undo_test
