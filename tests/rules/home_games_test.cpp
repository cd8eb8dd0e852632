#include "engine/rules/organisation/rules.h"
#include "projections/home/figures.h"
#include "tests/support/home_game.h"

namespace baize::testing::home_games_test {

using namespace home;

TEST_CASE(
    "a credit counts for the lender and against the borrower, and takes nothing from the bank") {
  House house;
  HomeGame game(house);
  const auto ana = game.join("Ana");
  const auto cy = game.join("Cy");
  game.buy(ana, 10000);
  const auto loan = house.given(lend_chips, {game.id, ana, cy, cents(2000)}).id;
  house.given(correct_credit, {game.id, loan, cents(3000)});

  auto view = game.view();
  CHECK(view.players[0].net_balance == cents(-7000));
  CHECK(view.players[1].buy_ins == cents(3000));
  CHECK(view.chips_taken == cents(10000));
  CHECK(verdict(house.when(correct_buy_in, {game.id, loan, cents(1)})) == "entry_is_credit");
  CHECK(verdict(house.when(void_buy_in, {game.id, loan})) == "entry_is_credit");
  CHECK(verdict(house.when(lend_chips, {game.id, ana, ana, cents(1)})) == "same_player");

  house.given(void_credit, {game.id, loan});
  view = game.view();
  CHECK(view.players[0].credits == cents(0));
  CHECK(view.players[1].buy_ins == cents(0));
  CHECK(verdict(house.when(void_credit, {game.id, loan})) == "not_found");
  house.check_books();
}

TEST_CASE("a mistake is put right by an event that says what it was") {
  House house;
  HomeGame game(house);
  const auto ana = game.join("Ana");
  const Position start = house.position();
  const auto typo = game.buy(ana, 1000);
  game.count(ana, 12000);
  house.given(correct_buy_in, {game.id, typo, cents(10000)});
  house.given(correct_buy_in, {game.id, typo, cents(10000)});
  CHECK(game.view().players[0].payout == cents(2000));
  house.given(undo_cash_out, {game.id, ana});
  house.given(void_buy_in, {game.id, typo});

  CHECK(house.story(start) ==
        Lines{"Ana bought in for 10.00", "Ana cashed out 120.00 in chips, for a payout of 110.00",
              "Ana's buy-in of 10.00 was corrected to 100.00",
              "Ana's cash-out of 120.00 was undone", "Ana's buy-in of 100.00 was voided"});
  CHECK(verdict(house.when(undo_cash_out, {game.id, ana})) == "player_not_cashed_out");
  house.check_books();
}

TEST_CASE("someone who has cashed out neither takes nor lends chips") {
  House house;
  HomeGame game(house);
  const auto ana = game.play("Ana", 0);
  const auto bo = game.join("Bo");
  CHECK(verdict(house.when(buy_in, {game.id, ana, cents(1)})) == "player_cashed_out");
  CHECK(verdict(house.when(lend_chips, {game.id, ana, bo, cents(1)})) == "player_cashed_out");
  CHECK(verdict(house.when(lend_chips, {game.id, bo, ana, cents(1)})) == "player_cashed_out");
  CHECK(verdict(house.when(cash_out, {game.id, ana, cents(1)})) == "player_cashed_out");
  CHECK_FALSE(game.view().chip_difference);
  game.count(bo, 500);
  CHECK(game.view().chip_difference == cents(500));
}

TEST_CASE("a player is in a game once, and leaves it only while nothing names them") {
  House house;
  HomeGame game(house);
  const auto joao = game.join("João");
  CHECK(verdict(house.when(add_player, {game.id, joao})) == "player_already_in_session");
  CHECK(verdict(house.when(add_player, {.session_id = game.id, .name = "joao"})) == "name_taken");
  CHECK(verdict(house.when(add_player, {game.id, joao, "João"})) == "invalid_request");
  CHECK(verdict(house.when(add_player, {game.id})) == "invalid_request");

  const auto paid = house.given(record_payment, {game.id, joao, the_table, cents(100)}).id;
  CHECK(verdict(house.when(remove_player, {game.id, joao})) == "player_has_movements");
  house.given(void_payment, {game.id, paid});
  house.given(arrange_settlement, {game.id, joao});
  house.given(remove_player, {game.id, joao});
  CHECK(game.view().players.empty());
  CHECK_FALSE(game.settlement().banker_id);
  house.check_books();
}

TEST_CASE("a game goes from open to ended to archived and back, a step at a time") {
  House house;
  HomeGame game(house);
  const auto ana = game.join("Ana");
  CHECK(verdict(game.move_to(Status::ended)) == "players_still_playing");
  game.count(ana, 0);
  CHECK(verdict(game.move_to(Status::archived)) == "session_not_ended");
  CHECK(game.move_to(Status::ended)->ended_at == instant("2026-03-06T19:00:00Z"));
  CHECK(verdict(house.when(undo_cash_out, {game.id, ana})) == "session_ended");

  accepted(game.move_to(Status::archived));
  CHECK(verdict(game.move_to(Status::open)) == "session_archived");
  CHECK(verdict(house.when(change_game, {game.id, "New name"})) == "session_archived");
  CHECK(verdict(house.when(record_payment, {game.id, ana, the_table, cents(1)})) ==
        "session_archived");

  accepted(game.move_to(Status::ended));
  CHECK_FALSE(accepted(game.move_to(Status::open)).ended_at);
  CHECK(house.given(change_game, {game.id, "New name"}).name == "New name");
  house.check_books();
}

TEST_CASE("games are grouped by night, week or month, and a page never splits a group") {
  House house;
  GameId last;
  for (const char* time : {"2026-03-06T20:00:00Z", "2026-03-07T02:00:00Z", "2026-03-08T20:00:00Z",
                           "2026-03-09T20:00:00Z", "2026-04-01T20:00:00Z"}) {
    house.at(time);
    last = house.given(start_game, {}).id;
  }
  const auto list = [&](ListGames query) {
    Lines pages;
    do {
      const auto page = house.see(list_games, query);
      auto& line = pages.emplace_back();
      for (const auto& group : page.groups)
        line += to_text(group.first_day) + ":" + std::to_string(group.sessions.size()) + " ";
      query.before = page.next;
    } while (query.before);
    return pages;
  };
  CHECK(list({.limit = 2}) == Lines{"2026-04-01:1 2026-03-09:1 ", "2026-03-08:1 2026-03-06:2 "});
  CHECK(list({.group_by = Grouping::week, .limit = 2}) ==
        Lines{"2026-03-30:1 2026-03-09:1 ", "2026-03-02:3 "});
  CHECK(list({.group_by = Grouping::month}) == Lines{"2026-04-01:1 2026-03-01:4 "});

  house.given(change_game, {.session_id = last, .status = Status::ended});
  house.given(change_game, {.session_id = last, .status = Status::archived});
  CHECK(list({.group_by = Grouping::month}) == Lines{"2026-03-01:4 "});
  CHECK(list({.archived = true}) == Lines{"2026-04-01:1 "});
}

TEST_CASE("a game shows its latest 200 movements, and pages back through the rest") {
  House house;
  HomeGame game(house);
  const auto ana = game.join("Ana");
  Submission batch = house.submission();
  batch.is_batch = true;
  for (int amount = 1; amount <= 205; ++amount)
    batch.commands.push_back(House::command(buy_in, {game.id, ana, cents(amount)}));
  accepted(house.submit(std::move(batch)).replies);

  const auto view = game.view();
  CHECK(view.movements.front().amount == cents(6));
  CHECK(view.movements.back().amount == cents(205));
  const auto rest = house.see(list_movements, {game.id, view.earlier_movements});
  CHECK(rest.movements.size() == 5);
  CHECK(rest.movements.front().amount == cents(5));
  CHECK_FALSE(rest.next);
}

TEST_CASE("a game belongs to its venue") {
  House house;
  const HomeGame game(house);
  house.venue = house.given(organisation::open_venue, {"Annex", "AX", "Asia/Tokyo"}).id;
  CHECK(verdict(house.ask(show_game, {game.id})) == "not_found");
  CHECK(verdict(house.when(add_player, {.session_id = game.id, .name = "Ana"})) == "not_found");
  CHECK(house.see(list_games, {}).groups.empty());
}

}  // namespace baize::testing::home_games_test
