#include "tests/support/tourney.h"

namespace baize::testing::tournament_busts_test {
namespace {

using namespace tournament;
using formats::BountyMode;

Lines five() { return {"Ana", "Bo", "Cy", "Di", "Ed"}; }

AddTournament knockout(BountyMode mode, std::int64_t bounty = 1000) {
  AddTournament terms = friday();
  terms.bounty = cents(bounty);
  terms.bounty_mode = mode;
  terms.max_reentries = 1;
  return terms;
}

/// Ana, Bo and Cy at table 1, and Di, Ed and Flo at table 2.
void seat_six(Tourney& room, formats::Ties ties) {
  AddTournament terms = friday();
  terms.play = {.table_size = 3, .ties = ties};
  terms.expected_players = 6;
  room.host(terms);
  for (std::int64_t index = 0; const auto* name : {"Ana", "Bo", "Cy", "Di", "Ed", "Flo"}) {
    accepted(room.enter(name, Seat{index / 3 + 1, index % 3 + 1}));
    ++index;
  }
  room.begin();
}

TEST_CASE("undoing a bust ranks everyone again, and a prize already paid is owed back") {
  Tourney room;
  room.play(friday(), five());
  const auto seat = room.of("Di").seat;
  room.bust("Ed");
  const auto wrong = room.bust("Di");
  CHECK(room.bust("Cy").players[0].prize == cents(10000));
  CHECK(verdict(room.try_bust("Cy")) == "player_not_active");
  room.given(pay_player, {room.id, room.player("Cy")});

  accepted(room.unbust(wrong));
  CHECK(verdict(room.unbust(wrong)) == "already_undone");
  CHECK(room.places() == "- - 4 - 5");
  CHECK(room.of("Di").seat == seat);
  CHECK(room.of("Cy").owed_back == cents(10000));
  CHECK(room.run(audit::Tool::reconcile).notices.size() == 1);

  CHECK(room.given(pay_player, {room.id, room.player("Cy")}).amount == cents(-10000));
  CHECK(verdict(room.when(pay_player, {room.id, room.player("Cy")})) == "nothing_due");
  CHECK(room.pool_account() == -50000);
  room.check_books();
}

TEST_CASE("a late entry moves every place down, and the prizes with them") {
  Tourney room;
  room.play(friday(), {"Ana", "Bo", "Cy"});
  room.bust("Cy");
  CHECK(room.prizes() == "0 0 6000");
  accepted(room.enter("Di"));
  CHECK(room.places() == "- - 4 -");
  CHECK(room.prizes() == "0 0 0 0");
}

TEST_CASE("the last bust ends it, and its undo puts both players back in their seats") {
  Tourney room;
  room.play(friday(), {"Ana", "Bo"});
  const std::string seats = room.seating();
  const auto last = room.bust("Bo");
  CHECK(room.now().status == Status::finished);
  CHECK(room.table_sizes().empty());
  // With two players, two places share the pool as 50 to 30.
  CHECK(room.prizes() == "12500 7500");
  CHECK(verdict(room.try_bust("Ana")) == "tournament_over");

  accepted(room.undo(last.action));
  CHECK(room.now().clock.running);
  CHECK(room.seating() == seats);
  CHECK(room.places() == "- -");
  CHECK(verdict(room.when(bust, {room.id, {room.victim("Ana"), room.victim("Bo")}})) ==
        "too_few_players");
  room.check_books();
}

TEST_CASE("busts on one hand are placed by the tournament's policy") {
  const auto places_with = [](formats::Ties ties, std::int64_t bos_stack) {
    Tourney room;
    seat_six(room, ties);
    room.given(bust, {room.id,
                      {room.victim("Ana", {}, 8000), room.victim("Bo", {}, bos_stack),
                       room.victim("Di", {}, 1000)}});
    return room.places();
  };
  CHECK(places_with(formats::Ties::by_table, 5000) == "4 6 - 4 - -");
  CHECK(places_with(formats::Ties::by_table, 8000) == "4 4 - 4 - -");
  CHECK(places_with(formats::Ties::by_stack, 5000) == "4 5 - 6 - -");
  CHECK(places_with(formats::Ties::always, 5000) == "4 4 - 4 - -");
}

TEST_CASE("tied players share their places' prizes, with the odd cent to the earlier entry") {
  Tourney room;
  AddTournament terms = friday();
  terms.buy_in = cents(1001);
  room.play(terms, five());
  room.bust("Ed");
  room.given(bust, {room.id, {room.victim("Di"), room.victim("Cy")}});
  CHECK(room.places() == "- - 3 3 5");
  CHECK(room.prizes() == "0 0 501 500 0");
  CHECK(room.of("Di").tied);
  CHECK(verdict(room.when(bust, {room.id, {room.victim("Ana", {}, 5), room.victim("Bo")}})) ==
        "invalid_request");
}

TEST_CASE("hand for hand, busts tie until the next hand, and no table breaks under them") {
  Tourney room;
  seat_six(room, formats::Ties::by_table);
  room.clock(ClockAction::hand_for_hand);
  room.bust("Ana");
  room.bust("Di");
  CHECK(room.places() == "5 - - 5 - -");
  CHECK(room.clock(ClockAction::next_hand).clock.remaining_seconds == 18 * 60);
  room.bust("Bo");
  CHECK(room.places() == "5 4 - 5 - -");
  CHECK(room.table_sizes() == "2:2 1:1");

  CHECK(room.clock(ClockAction::full_play).clock.running);
  CHECK(room.table_sizes() == "1:3");
  CHECK(verdict(room.when(set_clock, {room.id, ClockAction::next_hand})) == "not_hand_for_hand");
  room.given(bust, {room.id, {room.victim("Ed")}, true});
  CHECK(room.of("Ed").place == 3);
}

TEST_CASE("joint winners split a bounty, the odd cent to the first named and to the cash half") {
  Tourney room;
  room.play(knockout(BountyMode::progressive, 1001), five());
  CHECK(verdict(room.try_bust("Ed")) == "hitman_required");
  CHECK(verdict(room.try_bust("Ed", {"Ed"})) == "player_not_active");
  CHECK(verdict(room.try_bust("Ed", {"Bo", "Bo"})) == "invalid_request");
  room.bust("Ed", {"Bo", "Ana"});
  CHECK(room.column(&EntrantView::bounty_won) == "250 251 0 0 0");
  CHECK(room.column(&EntrantView::bounty) == "1251 1251 1001 1001 0");
  CHECK(verdict(room.try_bust("Di", {"Ed"})) == "player_not_active");
}

TEST_CASE("a fixed bounty is all cash, and goes back to a player whom nobody knocked out") {
  Tourney room;
  room.play(knockout(BountyMode::fixed), {"Ana", "Bo", "Cy"});
  const auto unclaimed = room.bust("Cy");
  CHECK(room.column(&EntrantView::bounty_won) == "0 0 1000");
  room.bust("Bo", {"Ana"});
  CHECK(room.column(&EntrantView::bounty_won) == "2000 0 1000");

  room.given(name_hitmen, {room.id, unclaimed.id, room.player("Cy"), {room.player("Bo")}});
  CHECK(room.column(&EntrantView::bounty_won) == "2000 1000 0");
  room.check_books();
}

TEST_CASE("undoing a knockout works the later bounties out again, down the chain") {
  Tourney room;
  room.play(knockout(BountyMode::progressive), five());
  const auto wrong = room.bust("Ed", {"Di"});
  room.bust("Di", {"Cy"});
  room.bust("Cy", {"Bo"});
  CHECK(room.column(&EntrantView::bounty_won) == "0 875 750 500 0");

  SUBCASE("when it never happened") {
    accepted(room.unbust(wrong));
    CHECK(room.column(&EntrantView::bounty_won) == "0 750 500 0 0");
    CHECK(room.column(&EntrantView::bounty) == "1000 1750 0 0 1000");
  }
  SUBCASE("when someone else did it") {
    room.given(name_hitmen, {room.id, wrong.id, room.player("Ed"), {room.player("Ana")}});
    CHECK(room.column(&EntrantView::bounty_won) == "500 750 500 0 0");
    CHECK(room.places() == "- - 3 4 5");
  }
  room.check_books();
}

TEST_CASE("a re-entry takes the place of a bust, which cannot be undone while it stands") {
  Tourney room;
  room.play(knockout(BountyMode::progressive), {"Ana", "Bo", "Cy", "Di"});
  const auto first = room.bust("Di", {"Ana"});
  room.bust("Cy", {"Ana"});
  const auto again = accepted(room.enter("Di"));
  CHECK(again.kind == tournament::TicketKind::reentry);
  CHECK(room.places() == "- - 4 -");
  CHECK(room.now().entries == 5);
  CHECK(verdict(room.enter("Di")) == "already_entered");
  CHECK(verdict(room.unbust(first)) == "reentry_stands");

  const auto second = room.bust("Di", {"Bo"});
  CHECK(verdict(room.enter("Di")) == "reentry_limit");
  CHECK(verdict(room.undo(again.action)) == "entry_in_play");
  accepted(room.unbust(second));
  accepted(room.undo(again.action));
  CHECK(room.places() == "- - 3 4");
  accepted(room.unbust(first));
  CHECK(room.column(&EntrantView::bounty) == "1500 1000 0 1000");
  room.check_books();
}

TEST_CASE("a player's history tells of each ticket, seat, knockout and payment") {
  Tourney room;
  room.play(knockout(BountyMode::fixed), {"Ana", "Bo"});
  room.at_time("19:30");
  room.bust("Bo", {"Ana"});
  room.given(pay_player, {room.id, room.player("Ana")});
  room.at_time("21:00");

  const auto detail = room.see(show_entrant, {room.id, room.player("Ana")});
  Lines kinds;
  for (const auto& deed : detail.history) kinds.emplace_back(name_of(deed.kind));
  CHECK(kinds == Lines{"ticket", "seated", "knockout", "paid"});
  CHECK(detail.player.playing_seconds == 1800);
  CHECK(detail.player.net == cents(12500 + 2000 - 12000));
  CHECK(detail.player.paid == cents(14500));
}

}  // namespace
}  // namespace baize::testing::tournament_busts_test
