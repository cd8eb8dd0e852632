#include "engine/rules/formats/rules.h"
#include "engine/rules/wallet/rules.h"
#include "projections/drawer/drawers.h"
#include "projections/wallet/wallets.h"
#include "tests/support/tourney.h"

namespace baize::testing::tournament_entries_test {
namespace {

using namespace tournament;
using terms::Method;

/// Rebuys through level 2 for a starting stack or less, and an add-on in the break after it.
AddTournament with_rebuys() {
  AddTournament terms = friday();
  terms.pricing = {
      .rebuy =
          {{.price = cents(5000), .chips = 20000, .most = 2, .until_level = 2, .max_stack = 20000}},
      .addon = {{.price = cents(3000),
                 .fee = cents(500),
                 .chips = 30000,
                 .from_level = 2,
                 .until_level = 2,
                 .breaks_only = true}}};
  return terms;
}

TEST_CASE("an entry's buy-in and bounty go to the pool's account, and its fee to the house") {
  Tourney room;
  AddTournament terms = friday();
  terms.bounty = cents(2500);
  room.host(terms, {"Ana"});
  const auto ticket = room.given(enter, {room.id, room.player("Bo"), {}, Method::card});
  CHECK(ticket.number == 2);
  CHECK(ticket.amount == cents(13500));
  CHECK(room.now().prize_pool == cents(20000));
  CHECK(room.pool_account() == -25000);
  CHECK(room.balance(at_venue(Ledger::tournament_fees, room.venue)) == -2000);
  CHECK(room.balance(drawer::cash_in(drawer::cage_of(room.venue))) == 13500);
  CHECK(verdict(room.when(enter, {room.id, room.player("Cy"), {}, Method::points})) ==
        "tender_not_allowed");
  room.check_books();
}

TEST_CASE("a wallet pays for an entry, and takes the refund and the prize") {
  Tourney room;
  room.host(friday(), {"Bo"});
  const PlayerId ana = room.player("Ana");
  const auto base = [&] { return room.see(wallet::show_wallet, {ana}).base.minor(); };
  const EnterPlayer from_wallet{room.id, ana, {}, Method::wallet};
  CHECK(verdict(room.when(enter, from_wallet)) == "insufficient_funds");
  room.given(wallet::make_deposit, {ana, cents(12000), Method::cash});

  room.given(enter, from_wallet);
  CHECK(base() == 1000);
  room.given(unregister, {room.id, ana});
  CHECK(base() == 12000);
  CHECK(room.now().players.size() == 1);

  room.given(enter, from_wallet);
  room.begin();
  room.bust("Bo");
  CHECK(verdict(room.when(pay_player, {room.id, ana, cents(12501)})) == "invalid_request");
  room.given(pay_player, {room.id, ana, cents(2500)});
  const auto rest = room.given(pay_player, {room.id, ana, {}, Method::wallet});
  CHECK(base() == 11000);
  CHECK(verdict(room.undo(rest.action)) == "forbidden");
  room.by_manager = true;
  accepted(room.undo(rest.action));
  CHECK(base() == 1000);
  CHECK(room.of("Ana").due == cents(10000));
  room.check_books();
}

TEST_CASE("early and punctual first entries get their bonuses") {
  Tourney room;
  AddTournament terms = friday();
  terms.starts_at = instant("2026-03-06T20:00:00Z");
  terms.chips = {.early_bonus = {{.chips = 2000, .first_entries = 2, .minutes_before = 30}},
                 .punctuality_bonus = 500};
  terms.max_reentries = 1;
  room.host(terms, {"Ana"});
  room.at_time("19:31");
  accepted(room.enter("Bo"));
  room.begin();
  accepted(room.enter("Cy"));
  CHECK(room.column(&EntrantView::chips) == "22500 20500 20000");
  room.bust("Ana");
  CHECK(accepted(room.enter("Ana")).chips == 20000);
  CHECK(room.now().chips_in_play == 83000);
}

TEST_CASE("registration closes by the clock, and a manager's override is recorded") {
  Tourney room;
  AddTournament terms = friday();
  SUBCASE("after a level and its break") { terms.late_registration_level = 2; }
  SUBCASE("after so many minutes") { terms.late_registration_minutes = 50; }
  room.play(terms, {"Ana", "Bo"});
  room.clock(ClockAction::pause);
  room.at_time("20:00");
  room.clock(ClockAction::resume);
  room.at_time("20:49");
  CHECK(room.now().registration.closes_in_seconds == 60);
  accepted(room.enter("Cy"));
  room.at_time("20:50");
  CHECK(verdict(room.enter("Di")) == "registration_closed");

  const EnterPlayer late{
      .tournament_id = room.id, .player_id = room.player("Di"), .override_reason = "In the queue"};
  CHECK(verdict(room.when(enter, late)) == "forbidden");
  room.by_manager = true;
  const Position before = room.position();
  room.given(enter, late);
  CHECK(room.story(before).front() ==
        "A house rule was overridden for Di (registration closed): In the queue");
}

TEST_CASE("a self-excluded player cannot enter, whatever the reason given") {
  Tourney room;
  room.host(friday());
  room.by_manager = true;
  room.given(players::exclude_player, {room.player("Ana"), instant("2027-01-01T00:00:00Z")});
  CHECK(verdict(room.when(enter, {.tournament_id = room.id,
                                  .player_id = room.player("Ana"),
                                  .override_reason = "Please"})) == "self_excluded");
}

TEST_CASE("alternates wait in order, and leave with a refund") {
  Tourney room;
  AddTournament terms = friday();
  terms.max_seats = 3;
  room.play(terms, {"Ana", "Bo", "Cy", "Di"});
  CHECK(room.of("Di").status == Standing::alternate);
  CHECK(verdict(room.try_bust("Di")) == "player_not_active");
  CHECK(verdict(room.when(move_player, {room.id, room.player("Di")})) == "no_free_seat");

  room.bust("Cy");
  CHECK_FALSE(accepted(room.enter("Ed")).seat);
  CHECK(room.open(room.now().queue.front().name) == "Di");
  room.given(move_player, {room.id, room.player("Di")});
  room.at_time("20:00");
  CHECK(verdict(room.when(unregister, {room.id, room.player("Di")})) == "forbidden");
  CHECK(room.given(unregister, {room.id, room.player("Ed")}).tickets[0].refunded);
  CHECK(room.column(&EntrantView::status) == "active active busted active");
  room.check_books();
}

TEST_CASE("a rebuy adds chips and money, and is no elimination") {
  Tourney room;
  room.play(with_rebuys(), {"Ana", "Bo", "Cy"});
  const PlayerId ana = room.player("Ana");
  room.given(rebuy, {room.id, ana});
  CHECK(room.of("Ana").may_rebuy == Eligibility::stack_too_large);
  CHECK(verdict(room.when(rebuy, {room.id, ana})) == "stack_too_large");
  const auto second = room.given(rebuy, {room.id, ana, 0});
  CHECK(verdict(room.when(rebuy, {room.id, ana, 0})) == "purchase_limit");
  CHECK(room.of("Ana").rebuy_total == cents(10000));
  CHECK(room.now().entries == 3);
  CHECK(room.now().prize_pool == cents(40000));

  accepted(room.undo(second.action));
  CHECK(room.now().chips_in_play == 80000);
  room.at_time("19:50");
  CHECK(verdict(room.when(rebuy, {room.id, room.player("Bo")})) == "window_closed");
  room.check_books();
}

TEST_CASE("add-on all charges those who confirmed, in its window, or nobody") {
  Tourney room;
  room.play(with_rebuys(), {"Ana", "Bo", "Cy"});
  const AddOnAll two{room.id, {{room.player("Ana")}, {room.player("Cy"), Method::card}}};
  room.at_time("19:39");
  CHECK(verdict(room.when(add_on_all, two)) == "window_closed");
  room.at_time("19:40");
  const auto refused =
      room.when(add_on_all, {room.id, {{room.player("Ana")}, {room.player("Bo"), Method::wallet}}});
  CHECK(refused.error().details.index == 1);
  CHECK(room.now().addons == 0);

  const auto sold = room.given(add_on_all, two);
  CHECK(room.column(&EntrantView::addon_total) == "3500 0 3500");
  CHECK(verdict(room.when(add_on, {room.id, room.player("Ana")})) == "purchase_limit");
  accepted(room.undo(sold.action));
  CHECK(room.column(&EntrantView::chips) == "20000 20000 20000");
  room.check_books();
}

TEST_CASE("a guarantee's overlay is posted at the start, and shrinks with each late entry") {
  Tourney room;
  AddTournament terms = friday();
  terms.guarantee = cents(35000);
  CHECK(verdict(room.when(add_tournament, terms)) == "forbidden");
  room.by_manager = true;
  room.host(terms, {"Ana", "Bo"});
  const Account overlays = at_venue(Ledger::promotion_overlays, room.venue);
  CHECK(room.balance(overlays) == 0);
  room.begin();
  CHECK(room.balance(overlays) == 15000);
  accepted(room.enter("Cy"));
  CHECK(room.balance(overlays) == 5000);
  CHECK(room.pool_account() == -35000);
  accepted(room.enter("Di"));
  CHECK(room.balance(overlays) == 0);
  CHECK(room.now().prize_pool == cents(40000));
  room.check_books();
}

TEST_CASE("cancelling refunds every ticket, and what was paid out is owed back") {
  Tourney room;
  room.by_manager = true;
  AddTournament terms = with_rebuys();
  terms.guarantee = cents(100000);
  terms.bounty = cents(1000);
  room.play(terms, {"Ana", "Bo", "Cy"});
  room.given(rebuy, {room.id, room.player("Bo")});
  const auto out = room.bust("Cy", {"Ana"});
  room.given(pay_player, {room.id, room.player("Ana")});

  room.given(cancel, {room.id, "Power cut"});
  CHECK(room.column(&EntrantView::spent) == "0 0 0");
  CHECK(room.column(&EntrantView::owed_back) == "1000 0 0");
  CHECK(verdict(room.unbust(out)) == "tournament_over");
  CHECK(verdict(room.enter("Di")) == "tournament_over");
  room.check_books();
  room.given(pay_player, {room.id, room.player("Ana")});
  CHECK(room.pool_account() == 0);
  CHECK(room.balance(drawer::cash_in(drawer::cage_of(room.venue))) == 0);
  CHECK(room.balance(at_venue(Ledger::promotion_overlays, room.venue)) == 0);
}

TEST_CASE("a tournament is made from a template's parts, and keeps them when they change") {
  Tourney room;
  const auto blinds = room.given(formats::add_part, {.name = "Short", .blinds = four_levels()});
  const auto chips = room.given(formats::add_part, {.name = "Deep", .chips = {{50000}}});
  const auto price = room.given(formats::add_part, {.name = "20", .pricing = {{cents(2000)}}});
  CHECK(verdict(room.when(formats::add_part, {.name = "Nothing"})) == "invalid_request");
  CHECK(verdict(room.when(formats::add_template, {"Twice", {chips.id, chips.id}})) ==
        "invalid_request");
  const auto weekly =
      room.given(formats::add_template, {"Weekly", {blinds.id, chips.id, price.id}});
  CHECK(verdict(room.when(formats::remove_part, {chips.id})) == "part_in_use");
  CHECK(room.when(add_tournament, {.name = "Bare"}).error().details.field == "buy_in");

  room.host({.name = "Monday", .template_id = weekly.id, .fee = cents(200)});
  room.given(formats::change_part, {.part_id = chips.id, .chips = {{10000}}});
  const auto ticket = accepted(room.enter("Ana"));
  CHECK(ticket.amount == cents(2200));
  CHECK(ticket.chips == 50000);
  CHECK(verdict(room.when(change_tournament, {.tournament_id = room.id,
                                              .pricing = {{cents(3000)}}})) == "entries_taken");

  room.given(formats::remove_template, {weekly.id});
  room.given(formats::remove_part, {chips.id});
  CHECK(room.see(formats::show_library, {}).parts.size() == 2);
}

TEST_CASE("a season sums each player's best results from its finished tournaments") {
  Tourney room;
  const auto season = room.given(formats::add_season, {"Spring", 2});
  AddTournament terms = friday();
  terms.season_id = season.id;
  terms.points = {.for_playing = 1, .by_place = {10, 5}, .per_knockout = 2};
  const auto play_out = [&](const Lines& order) {
    room.play(terms, order);
    room.bust(order[2], {order[1]});
    return room.bust(order[1]);
  };
  const auto table = [&] {
    Lines lines;
    for (const auto& row : room.see(show_season, {season.id}).rows) {
      lines.push_back(fmt::format("{} {} {}", row.rank, room.open(row.name), row.points));
    }
    return lines;
  };
  play_out({"Ana", "Bo", "Cy"});
  play_out({"Bo", "Ana", "Cy"});
  const auto last = play_out({"Cy", "Bo", "Ana"});
  CHECK(table() == Lines{"1 Ana 19", "1 Bo 19", "3 Cy 12"});
  accepted(room.unbust(last));
  CHECK(table() == Lines{"1 Ana 19", "1 Bo 19", "3 Cy 2"});
  CHECK(room.see(list_results, {room.player("Cy")}).results.size() == 3);
}

TEST_CASE("a duplicate is merged only once out, and its prize goes to the right wallet") {
  Tourney room;
  room.play(friday(), {"Ana", "Bo", "Bob"});
  const players::MergePlayers merge{room.player("Robert"), room.player("Bob")};
  CHECK(verdict(room.when(players::merge_players, merge)) == "player_on_the_floor");
  room.bust("Bob");
  room.given(players::merge_players, merge);
  CHECK(verdict(room.enter("Robert")) == "reentry_limit");
  room.given(pay_player, {room.id, room.player("Robert"), {}, Method::wallet});
  CHECK(room.see(wallet::show_wallet, {room.player("Robert")}).base == cents(6000));
  room.check_books();
}

}  // namespace
}  // namespace baize::testing::tournament_entries_test
