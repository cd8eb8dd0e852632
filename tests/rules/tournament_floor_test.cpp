// The clock, the tables and the deals.

#include <set>

#include "projections/tournament/balance.h"
#include "tests/support/tourney.h"

namespace baize::testing::tournament_floor_test {
namespace {

using namespace tournament;

Lines field_of(int players) {
  Lines names;
  for (int number = 1; number <= players; ++number) names.push_back(fmt::format("P{}", number));
  return names;
}

AddTournament tables_of(std::int64_t size) {
  AddTournament terms = friday();
  terms.table_size = size;
  return terms;
}

/// P1 has the first seat of table 1, and so on in order.
void seat_in_order(Tourney& room, const AddTournament& terms, int players) {
  room.host(terms);
  for (std::int64_t index = 0; const auto& name : field_of(players)) {
    accepted(room.enter(name, Seat{index / *terms.table_size + 1, index % *terms.table_size + 1}));
    ++index;
  }
  room.begin();
}

std::string reading(Tourney& room) {
  const ClockView clock = room.now().clock;
  return fmt::format("{}{} {}s", clock.is_break ? "break after " : "level ", clock.level,
                     clock.remaining_seconds);
}

TEST_CASE("the clock runs through levels and breaks on an event each, across a crash") {
  Tourney room;
  room.play(friday(), {"Ana", "Bo"});
  const Position started = room.position();
  room.at_time("19:25");
  CHECK(reading(room) == "level 2 900s");
  room.crash();
  room.start();
  room.at_time("19:45");
  CHECK(reading(room) == "break after 2 300s");
  CHECK(room.now().clock.next_level->big_blind == 600);
  room.at_time("23:00");
  CHECK(reading(room) == "level 4 0s");
  CHECK(room.position() == started + 4);
  room.check_books();
}

TEST_CASE("the clock pauses, jumps and is put back") {
  Tourney room;
  room.host(friday(), {"Ana", "Bo"});
  CHECK(verdict(room.when(set_clock, {room.id, ClockAction::pause})) == "tournament_not_running");
  accepted(room.undo(room.begin().action));
  CHECK(room.now().status == Status::registering);

  room.begin();
  room.at_time("19:05");
  room.clock(ClockAction::pause);
  room.at_time("20:00");
  CHECK(reading(room) == "level 1 900s");
  CHECK(verdict(room.when(set_clock, {room.id, ClockAction::jump, 5})) == "invalid_request");
  const auto jumped = room.given(set_clock, {room.id, ClockAction::jump, 3, 60});
  CHECK(reading(room) == "level 3 60s");
  accepted(room.undo(jumped.action));
  room.clock(ClockAction::resume);
  room.at_time("20:16");
  CHECK(reading(room) == "level 2 1140s");

  formats::Blinds slower = four_levels();
  slower.steps[1].minutes = 30;
  room.given(change_tournament, {.tournament_id = room.id, .blinds = slower});
  room.at_time("20:44");
  CHECK(reading(room) == "level 2 60s");
}

TEST_CASE("a dry run shows the seat that an entry then draws") {
  Tourney room;
  room.host(friday());
  std::set<std::int64_t> first_seats;
  for (const auto& name : field_of(12)) {
    Submission dry = room.submission();
    dry.dry_run = true;
    dry.commands.push_back(House::command(enter, EnterPlayer{room.id, room.player(name)}));
    const auto suggested = room.submit(std::move(dry)).replies->front().as<TicketView>().seat;
    const auto ticket = accepted(room.enter(name));
    CHECK(ticket.seat == suggested);
    first_seats.insert(ticket.seat->seat);
    accepted(room.undo(ticket.action));
  }
  CHECK(first_seats.size() > 1);
}

TEST_CASE("the start evens the tables out, and gives back those it does not need") {
  Tourney room;
  AddTournament terms = tables_of(6);
  SUBCASE("filled one by one") {}
  SUBCASE("opened for a larger field") { terms.expected_players = 30; }
  SUBCASE("entered a week ahead") { terms.starts_at = instant("2026-03-13T19:00:00Z"); }
  room.host(terms, field_of(8));
  CHECK(room.now().waiting == (terms.starts_at ? 8 : 0));
  room.begin();
  CHECK(room.table_sizes() == "2:4 1:4");
}

TEST_CASE("tables that differ by two are flagged, and the big blind is the one to move") {
  Tourney room;
  seat_in_order(room, tables_of(6), 12);
  CHECK_FALSE(room.bust("P8").unbalanced);
  CHECK(room.bust("P11").unbalanced);
  CHECK(room.now().advice == Advice{.from_table = 1, .to_table = 2});

  const auto move = *room.see(advise_balance, {room.id, 5, 3}).move;
  CHECK(room.open(move.name) == "P1");
  CHECK(move.to == Seat{2, 5});
  CHECK(room.see(advise_balance, {room.id, 1, 5}).move->to == Seat{2, 2});
  CHECK(verdict(room.when(move_player, {room.id, move.player_id, Seat{2, 1}})) == "seat_taken");

  const auto moved = room.given(move_player, {room.id, move.player_id, move.to});
  CHECK(room.now().advice == Advice{});
  accepted(room.undo(moved.action));
  CHECK(room.of("P1").seat == Seat{1, 1});
}

TEST_CASE("a table breaks by itself, in the set order, and an undo puts it back") {
  Tourney room;
  seat_in_order(room, tables_of(3), 9);
  room.given(set_break_order, {room.id, {2}});
  room.bust("P1");
  room.bust("P7");
  const std::string before = room.seating();

  const auto breaking = room.bust("P8");
  CHECK(room.table_sizes() == "3:3 1:3");
  CHECK(breaking.moves.size() == 3);
  accepted(room.unbust(breaking));
  CHECK(room.seating() == before);
  CHECK(room.table_sizes() == "2:3 3:2 1:2");
  room.check_books();
}

TEST_CASE("the final table is drawn afresh, when the director says") {
  Tourney room;
  AddTournament terms = tables_of(4);
  terms.play = {.manual_breaks = true};
  seat_in_order(room, terms, 6);
  CHECK(verdict(room.when(break_table, {room.id, 2})) == "no_free_seat");
  room.bust("P1");
  room.bust("P2");
  CHECK(room.now().advice.break_table == 2);
  const std::string before = room.seating();

  const auto final_table = room.given(break_table, {room.id, 2});
  CHECK(final_table.moves.size() == 4);
  CHECK(room.table_sizes() == "1:4");
  accepted(room.undo(room.given(redraw_seats, {room.id}).action));
  accepted(room.undo(final_table.action));
  CHECK(room.seating() == before);
}

TEST_CASE("a table belongs to the cash room or to one tournament, never to two") {
  Tourney room;
  room.open_table({});
  const CashTableId second = room.add_table();
  room.play(tables_of(2), {"Ana", "Bo", "Cy"});
  CHECK(room.table_sizes() == "2:2");
  CHECK(room.of("Cy").status == Standing::alternate);
  CHECK(verdict(room.when(tournament::add_table, {room.id, 1})) == "table_not_closed");
  CHECK(verdict(room.when(cash::open_table, CashRoom::opening(second, {}))) ==
        "table_in_tournament");
  CHECK(verdict(room.when(cash::remove_table, {second})) == "table_in_tournament");

  const TournamentId first = room.id;
  room.host(friday(), {"Di", "Ed"});
  CHECK(verdict(room.when(start, {room.id})) == "no_spare_table");
  room.by_manager = true;
  room.given(cancel, {first, "Too few"});
  room.begin();
  room.bust("Ed");
  CHECK(verdict(room.when(cash::open_table, CashRoom::opening(second, {}))) == "accepted");
}

TEST_CASE("a player sits in one game at a time, and keeps their turn on a cash list") {
  Tourney room;
  const auto cash_game = room.open_table({.seats = 3}, {"Ana"});
  room.add_table();
  room.add_table();
  room.play(friday(), {"Ana", "Bo", "Cy", "Di"});
  CHECK(room.of("Ana").status == Standing::alternate);
  CHECK(verdict(room.sit(cash_game, 2, "Bo")) == "player_already_seated");
  room.line_up(cash_game.list, {"Bo"});
  CHECK(room.line(cash_game.list) == "Bo");
  const auto out = room.bust("Bo");
  CHECK(room.line(cash_game.list) == "Bo!");

  accepted(room.sit(cash_game, 2, "Bo"));
  accepted(room.unbust(out));
  CHECK(room.of("Bo").status == Standing::alternate);
  CHECK(verdict(room.when(move_player, {room.id, room.player("Bo")})) == "player_already_seated");

  room.play(friday(), {"Cy", "Ed", "Flo"});
  CHECK(room.column(&EntrantView::status) == "alternate active active");
  CHECK(verdict(room.enter("Di")) == "player_already_seated");
}

TEST_CASE("bagging needs every count, frees the tables and the players, and resumes where it was") {
  Tourney room;
  room.play(friday(), {"Ana", "Bo", "Cy"});
  room.given(count_chips, {room.id, {{room.player("Cy"), 100}}});
  room.at_time("19:10");
  room.clock(ClockAction::pause);
  room.given(count_chips, {room.id, {{room.player("Ana"), 30000}}});
  const Count bo{room.player("Bo"), 25000};
  CHECK(verdict(room.when(bag_chips, {room.id, {bo}})) == "count_missing");
  room.given(bag_chips, {room.id, {bo, {room.player("Cy"), 5000}}});
  CHECK(room.seating() == "- - -");
  CHECK(verdict(room.try_bust("Cy")) == "tournament_not_running");

  room.at("2026-03-07T14:00:00Z");
  room.begin();
  CHECK(reading(room) == "level 1 600s");
  CHECK(room.table_sizes() == "1:3");
  CHECK(room.column(&EntrantView::chips) == "30000 25000 5000");
  CHECK(room.of("Ana").playing_seconds == 600);
  room.check_books();
}

TEST_CASE("a deal replaces the last prizes, and holds the pool still until it is undone") {
  Tourney room;
  AddTournament terms = friday();
  terms.buy_in = cents(25000);
  room.play(terms, {"Ana", "Bo", "Cy", "Di"});
  const auto bubble = room.bust("Di");
  MakeDeal deal{room.id, DealMethod::icm};
  CHECK(verdict(room.when(make_deal, deal)) == "count_missing");
  deal.players = {{room.player("Cy"), 2000}, {room.player("Ana"), 5000}, {room.player("Bo"), 3000}};
  CHECK(verdict(room.when(make_deal, deal)) == "forbidden");
  room.by_manager = true;

  SUBCASE("one that ends it places the players by their stacks") {
    CHECK(room.given(make_deal, deal).status == Status::finished);
    CHECK(room.prizes() == "38393 32750 28857 0");
    CHECK(room.places() == "1 2 3 4");
  }
  SUBCASE("what is left to play for goes to the winner") {
    deal.method = DealMethod::even;
    deal.left_to_play_for = cents(9999);
    room.given(make_deal, deal);
    CHECK(room.prizes() == "30000 30000 30001 0");
    const auto third = room.bust("Ana");
    const auto second = room.bust("Cy");
    CHECK(room.prizes() == "30000 39999 30001 0");
    room.check_books();
    accepted(room.unbust(second));
    accepted(room.unbust(third));
  }
  SUBCASE("a custom one must add up") {
    deal.method = DealMethod::custom;
    for (Party& party : deal.players) party.amount = cents(33333);
    CHECK(verdict(room.when(make_deal, deal)) == "deal_does_not_add_up");
    deal.players[0].amount = cents(33334);
    room.given(make_deal, deal);
    CHECK(room.prizes() == "33333 33333 33334 0");
  }
  room.check_books();
  CHECK(verdict(room.unbust(bubble)) == "deal_stands");
  CHECK(verdict(room.enter("Ed")) == "deal_stands");
  CHECK(room.given(undo_deal, {room.id}).status == Status::running);
  CHECK(room.prizes() == "0 0 0 0");
  CHECK(room.table_sizes() == "1:3");
}

TEST_CASE("a deal is previewed for any stacks, up to ICM's limit") {
  Tourney room;
  const std::vector prizes{cents(500000), cents(300000), cents(200000)};
  CHECK(room.given(preview_deal, {DealMethod::chip_chop, {55, 35, 10}, prizes}).amounts ==
        std::vector{cents(420000), cents(340000), cents(240000)});
  CHECK(room.given(preview_deal, {DealMethod::chip_chop, {4, 3, 2, 1}, prizes}).amounts.back() ==
        cents(100000));
  CHECK(verdict(room.when(preview_deal, {DealMethod::icm, std::vector<std::int64_t>(21, 1),
                                         prizes})) == "limit_reached");
  CHECK(verdict(room.when(preview_deal, {DealMethod::icm, {1, 0, 1}, prizes})) ==
        "invalid_request");
  CHECK(verdict(room.when(preview_deal, {DealMethod::icm, {1, 1}, prizes})) == "invalid_request");
}

TEST_CASE("the players of a tournament are listed by page, by standing and by name") {
  Tourney room;
  room.play(friday(), {"João", "Bo", "Joanna", "Di"});
  room.bust("Bo");
  room.bust("Joanna");
  const auto names = [&](const ShowTournament& query) {
    Lines found;
    for (const auto& one : room.see(show_tournament, query).players)
      found.push_back(room.open(one.name));
    return found;
  };
  CHECK(names({room.id, Among::remaining}) == Lines{"João", "Di"});
  CHECK(names({room.id, Among::unsettled}) == Lines{"Joanna"});
  CHECK(names({room.id, {}, "joa"}) == Lines{"João", "Joanna"});
  const auto next = room.see(show_tournament, {room.id, Among::busted, {}, {}, 1}).next;
  CHECK(names({room.id, Among::busted, {}, next}) == Lines{"Joanna"});
}

}  // namespace
}  // namespace baize::testing::tournament_floor_test
