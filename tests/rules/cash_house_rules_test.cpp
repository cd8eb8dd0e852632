#include "engine/rules/cage/rules.h"
#include "engine/rules/lobby/rules.h"
#include "tests/support/cash_room.h"
#include "tests/support/home_game.h"

namespace baize::testing::cash_house_rules_test {
namespace {

using namespace cash;

struct Ruled : CashRoom {
  Outcome<SeatView> sit_anyway(const std::string& name, std::int64_t buyin = 10000) {
    return when(cash::sit, {.table_id = table.id,
                            .seat = 1,
                            .player_id = player(name),
                            .buyin = cents(buyin),
                            .override_reason = "Agreed"});
  }

  Table table = open_table({}, {"Ana", "Bo"});
};

}  // namespace

TEST_CASE_FIXTURE(Ruled, "house rules are off until they are turned on") {
  stand(table, 1, cents(90000));
  given(players::bar_player, {player("Ana"), "Abuse"});
  CHECK(verdict(sit(table, 1, "Ana")) == "accepted");
  given(mark_away, {table.id, 1});
  at_time("23:59");
  CHECK_FALSE(view(table).seats[0].away_too_long);
}

TEST_CASE_FIXTURE(Ruled, "whoever returns to a game too soon brings back what they took off") {
  set({.return_minutes = 60});
  stand(table, 1, cents(45000));
  at_time("19:59");
  const auto short_of_it = sit(table, 1, "Ana", 30000);
  CHECK(verdict(short_of_it) == "must_bring_back");
  CHECK(short_of_it.error().details.limit == 45000);
  CHECK(verdict(sit(table, 1, "Ana", 45001)) == "buyin_out_of_range");

  SUBCASE("all of it, above the table's cap") { accepted(sit(table, 1, "Ana", 45000)); }
  SUBCASE("not to another game") { accepted(sit(open_table({.big_blind = 500}), 1, "Ana")); }
  SUBCASE("not after the hour") {
    at_time("20:00");
    accepted(sit(table, 1, "Ana"));
  }
}

TEST_CASE_FIXTURE(Ruled, "only a manager overrides a rule, and each rule overridden is recorded") {
  set({.return_minutes = 60, .enforce_bars = true});
  stand(table, 1, cents(45000));
  given(players::bar_player, {player("Ana"), "Abuse"});
  CHECK(verdict(sit_anyway("Ana")) == "forbidden");

  by_manager = true;
  const Position before = position();
  accepted(sit_anyway("Ana", 500));
  CHECK(story(before) == Lines{"A house rule was overridden for Ana (player barred): Agreed",
                               "A house rule was overridden for Ana (must bring back): Agreed",
                               "A house rule was overridden for Ana (buyin out of range): Agreed",
                               "Ana sat in seat 1 at table 1",
                               "Ana bought in for 5.00 (buyin, cash)"});
}

TEST_CASE_FIXTURE(Ruled, "a seat away too long is flagged, unless a manager excuses it") {
  set({.away_minutes = 20});
  given(mark_away, {table.id, 1});
  given(mark_away, {table.id, 2});
  at_time("19:10");
  given(mark_back, {table.id, 2});
  at_time("19:20");
  CHECK(view(table).seats[0].away_too_long);
  CHECK_FALSE(view(table).seats[1].away_too_long);

  CHECK(verdict(when(mark_away, {table.id, 1, "At dinner"})) == "forbidden");
  by_manager = true;
  given(mark_away, {table.id, 1, "At dinner"});
  at_time("23:00");
  CHECK(seats(table) == "away:Ana Bo");
  CHECK_FALSE(view(table).seats[0].away_too_long);
}

TEST_CASE_FIXTURE(Ruled, "a barred player loses their call, and cannot sit or join") {
  set({.enforce_bars = true});
  line_up(table.list, {"Cy", "Di"});
  stand(table, 1);
  given(players::bar_player, {player("Cy"), "Abuse"});
  CHECK(line(table.list) == "Di!");
  CHECK(verdict(when(waitlist::join, {table.list, player("Cy")})) == "player_barred");
  stand(table, 2);
  CHECK(verdict(sit(table, 2, "Cy")) == "player_barred");

  by_manager = true;
  given(waitlist::join, {table.list, player("Cy"), {}, "Last chance"});
  CHECK(line(table.list) == "Di! Cy!");
  given(players::lift_bar, {player("Cy")});
  CHECK(verdict(sit(table, 2, "Cy")) == "accepted");
}

TEST_CASE_FIXTURE(Ruled, "a self-exclusion binds in every area, and nothing gets round it") {
  by_manager = true;
  const PlayerId ana = player("Ana");
  HomeGame game(*this);
  const PlayerId lender = game.join("Lu");
  const EntryId bought = game.buy(game.join(ana), 100);
  const auto other = open_table({.type = omaha}, {"Cy", "Di"});
  line_up(other.list, {"Ana"});
  const Instant until = instant("2026-04-01T00:00:00Z");
  const Position action = position() + 1;
  given(players::exclude_player, {ana, until});

  CHECK(line(other.list).empty());
  CHECK(view(table).seats[0].self_excluded);
  CHECK(verdict(when(buy_more, {session("Ana").id, cents(100), {}, {}, "Please"})) ==
        "self_excluded");
  CHECK(verdict(undo(stand(table, 1, cents(500)).action)) == "self_excluded");
  CHECK(verdict(when(buy_more, {session("Ana").id, cents(100), {}, {}, "Late"})) ==
        "self_excluded");
  CHECK(verdict(sit_anyway("Ana")) == "self_excluded");
  CHECK(verdict(when(home::correct_buy_in, {game.id, bought, cents(101)})) == "self_excluded");
  CHECK(verdict(when(home::correct_buy_in, {game.id, bought, cents(99)})) == "accepted");
  CHECK(verdict(when(reserve, {table.id, 1, ana, {}, "Please"})) == "self_excluded");
  CHECK(verdict(when(waitlist::join, {other.list, ana, {}, "Please"})) == "self_excluded");
  CHECK(verdict(when(cage::sell_chips, {ana, cents(100)})) == "self_excluded");
  CHECK(verdict(when(cage::redeem_chips, {ana, cents(100)})) == "accepted");
  CHECK(verdict(when(home::buy_in, {game.id, ana, cents(100)})) == "self_excluded");
  CHECK(verdict(when(home::lend_chips, {game.id, lender, ana, cents(100)})) == "self_excluded");
  CHECK(verdict(when(home::add_player, {HomeGame(*this).id, ana})) == "self_excluded");
  CHECK(verdict(undo(action)) == "cannot_undo");
  CHECK(verdict(when(players::exclude_player, {ana, until + days(-1)})) == "exclusion_stands");

  given(players::merge_players, {player("Anna"), ana});
  CHECK(verdict(sit(table, 1, "Anna")) == "self_excluded");
  engine().move_clock(until);
  CHECK(verdict(sit(table, 1, "Anna")) == "accepted");
  CHECK(given(players::exclude_player, {ana}).excluded_until == instant("9999-12-31T00:00:00Z"));
}

TEST_CASE_FIXTURE(Ruled, "another game is no way round the return rule or a table's range") {
  set({.return_minutes = 60});
  stand(table, 1, cents(45000));
  const auto other = open_table({.type = omaha}, {"Ana"});
  CHECK(verdict(when(transfer_player, {other.id, 1, table.id, 1})) == "must_bring_back");
  CHECK(verdict(when(lobby::request_my_seat_change, {player("Ana"), table.id})) ==
        "invalid_request");
  const auto request = given(request_seat_change, {{}, player("Ana"), table.id}).id;
  CHECK(verdict(when(fulfil_seat_change, {request})) == "must_bring_back");
}

TEST_CASE_FIXTURE(Ruled, "an operator's undo does not seat a barred player") {
  set({.enforce_bars = true});
  given(players::bar_player, {player("Ana"), "Abuse"});
  CHECK(verdict(undo(stand(table, 1).action)) == "player_barred");
}

}  // namespace baize::testing::cash_house_rules_test
