#include "engine/rules/organisation/rules.h"
#include "projections/spread/spread.h"
#include "tests/support/cash_room.h"

namespace baize::testing::cash_seating_test {

using namespace cash;

TEST_CASE("a new store has the built-in game types, which can be changed and retired") {
  CashRoom room;
  const auto types = room.see(spread::list_game_types, {}).game_types;
  CHECK(types.size() == 21);
  CHECK(types.front().short_name == "NLH");

  room.given(spread::change_game_type, {.game_type_id = holdem, .short_name = "NL"});
  CHECK(room.view(room.open_table({})).game == "NL 1/2");
  room.given(spread::change_game_type, {.game_type_id = holdem, .is_active = false});
  CHECK(verdict(room.when(open_table, CashRoom::opening(room.add_table(), {}))) ==
        "game_type_inactive");
  room.given(spread::add_game_type, {"Pineapple", "Pine", spread::Variant::other});
  CHECK(room.see(spread::list_game_types, {}).game_types.back().name == "Pineapple");
  room.check_books();
}

TEST_CASE("stakes are the blinds as people say them, in any currency") {
  CHECK(spread::stakes_of(cents(25), cents(50), {"EUR", 2}) == "0.25/0.50");
  CHECK(spread::stakes_of(cents(50), cents(100), {"EUR", 2}) == "0.50/1");
  CHECK(spread::stakes_of(cents(1000), cents(2000), {"JPY", 0}) == "1000/2000");
  CHECK(spread::stakes_of(cents(0), cents(1500), {"KWD", 3}) == "1.500");
}

TEST_CASE("a table goes from closed to open to breaking, and closes when its last player leaves") {
  CashRoom room;
  const auto table = room.open_table({3}, {"Ana", "Bo"});
  CHECK(verdict(room.when(add_table, {1})) == "table_number_taken");
  CHECK(verdict(room.when(open_table, CashRoom::opening(table.id, {}))) == "table_not_closed");
  CHECK(verdict(room.when(remove_table, {table.id})) == "table_not_closed");

  CHECK(room.given(break_table, {table.id}).status == TableStatus::breaking);
  CHECK(verdict(room.sit(table, 3, "Cy")) == "table_not_open");
  CHECK(room.line(table.list).empty());
  room.stand(table, 1);
  room.stand(table, 2);
  CHECK(room.view(table).status == TableStatus::closed);

  room.given(remove_table, {table.id});
  CHECK(verdict(room.when(add_table, {1})) == "accepted");
  CHECK(room.session("Ana").table_number == 1);
}

TEST_CASE("nobody holds two seats, in any venue, and no seat holds two") {
  CashRoom room;
  const auto table = room.open_table({3}, {"Ana"});
  CHECK(verdict(room.sit(table, 1, "Bo")) == "seat_taken");
  CHECK(verdict(room.sit(table, 2, "Ana")) == "player_already_seated");
  CHECK(verdict(room.sit(table, 4, "Bo")) == "not_found");

  room.venue = room.given(organisation::open_venue, {"Annex", "AX", "UTC"}).id;
  CHECK(verdict(room.sit(table, 2, "Bo")) == "not_found");
  CHECK(verdict(room.sit(room.open_table({}), 1, "Ana")) == "player_already_seated");
}

TEST_CASE("a session adds up its buy-ins through a transfer, and its cash-out can come later") {
  CashRoom room;
  const auto first = room.open_table({}, {"Ana"});
  const auto second = room.open_table({.type = omaha});
  const SessionId id = room.session("Ana").id;
  room.given(buy_more, {id, cents(20000)});
  room.given(buy_more, {id, cents(500), BuyInType::addon});
  CHECK(verdict(room.when(buy_more, {id, cents(30001)})) == "buyin_out_of_range");
  room.at_time("20:00");
  CHECK(room.given(transfer_player, {first.id, 1, second.id, 2}).id == id);
  CHECK(room.seats(first) + ", " + room.seats(second) == "- -, - Ana");

  room.at_time("21:30");
  room.given(close_table, {second.id});
  room.at_time("23:00");
  CHECK(verdict(room.when(buy_more, {id, cents(100)})) == "player_not_seated");
  const auto ended = room.given(cash_out, {id, cents(41000)});
  CHECK(ended.buyin_total == cents(30500));
  CHECK(ended.duration_minutes == 150);
  CHECK(verdict(room.when(cash_out, {id, cents(1)})) == "player_cashed_out");

  const auto profile = room.see(show_profile, {room.player("Ana")});
  CHECK(profile.net == cents(10500));
  CHECK(profile.minutes == 150);
  CHECK(profile.favourite_game == "Pot-Limit Omaha");
  room.check_books();
}

TEST_CASE("with money tracking off, no amount is asked for or taken") {
  CashRoom room;
  const auto table = room.open_table({3}, {"Ana"});
  CHECK(room.when(sit, {table.id, 2, room.player("Bo")}).error().details.field == "buyin");
  room.set({.track_money = false});
  CHECK(verdict(room.sit(table, 2, "Bo")) == "money_not_tracked");
  const auto session = *room.given(sit, {table.id, 2, room.player("Bo")}).session_id;
  CHECK(verdict(room.when(cash_out, {session, cents(1)})) == "money_not_tracked");
  CHECK(room.given(cash_out, {session}).ended_at.has_value());
  CHECK(room.stand(table, 1, cents(500)).cashout_amount == cents(500));
}

TEST_CASE("a reserved seat is refused to anyone else until it lapses") {
  CashRoom room;
  const auto table = room.open_table({});
  room.given(reserve, {table.id, 1, room.player("Ana")});
  room.given(reserve, {.table_id = table.id, .seat = 2, .minutes = 60});
  CHECK(verdict(room.sit(table, 1, "Bo")) == "seat_reserved");
  CHECK(verdict(room.when(reserve, {table.id, 2, room.player("Bo")})) == "seat_reserved");
  room.at_time("19:15");
  CHECK(room.seats(table) == "- reservation:-");
  CHECK(verdict(room.sit(table, 2, "Bo")) == "accepted");
}

TEST_CASE("a table changes its dealer, limits and size, but loses no seat that someone is in") {
  CashRoom room;
  const auto table = room.open_table({4}, {"Ana", "Bo", "Cy"});
  CHECK(verdict(room.when(change_table, {.table_id = table.id, .max_players = 2})) == "seat_taken");
  CHECK(room.when(change_table, {.table_id = table.id, .max_players = 11}).error().details.limit ==
        10);
  const auto changed = room.given(change_table, {.table_id = table.id,
                                                 .dealer_id = room.player("Di"),
                                                 .max_buyin = cents(0),
                                                 .max_players = 3});
  CHECK(room.open(*changed.dealer_name) == "Di");
  CHECK(changed.max_buyin == std::nullopt);
  CHECK(room.seats(table) == "Ana Bo Cy");
  CHECK(room.given(change_table, {table.id}).action == std::nullopt);
}

TEST_CASE("sessions are paged newest first, and a merged duplicate's count as the player's") {
  CashRoom room;
  const auto table = room.open_table({});
  for (const char* name : {"Ana", "Anna", "Bo", "Ana"}) {
    accepted(room.sit(table, 1, name));
    CHECK(verdict(room.when(players::merge_players, {room.player("Zed"), room.player(name)})) ==
          "player_on_the_floor");
    room.stand(table, 1, cents(11000));
  }
  const auto first = room.see(list_sessions, {.limit = 3});
  CHECK(room.open(first.sessions[1].name) == "Bo");
  CHECK(room.see(list_sessions, {.before = first.next}).sessions.size() == 1);

  room.given(players::merge_players, {room.player("Ana"), room.player("Anna")});
  CHECK(room.see(list_sessions, {room.player("Ana")}).sessions.size() == 3);
  CHECK(room.see(show_profile, {room.player("Anna")}).net == cents(3000));
}

}  // namespace baize::testing::cash_seating_test
