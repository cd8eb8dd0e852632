#include <doctest/doctest.h>

#include "engine/rules/organisation/rules.h"
#include "engine/rules/spread/rules.h"
#include "projections/players/players.h"
#include "tests/support/two_venues.h"

namespace baize::testing::chain_test {
namespace {

std::vector<std::string> offered_after(Branch& branch, Position position) {
  Memo memo;
  Lines lines;
  for (const auto& offer :
       chain::call_of({branch.engine().rows(), branch.engine().secrets(), memo}, position).offers)
    lines.emplace_back(name_of(offer.change.aspect));
  return lines;
}

sync::Entry standard(const offers::Campaign& campaign, const std::string& currency = "EUR") {
  return {.topic = chain::Topic::campaign,
          .id = id_cast(campaign.id),
          .by_head_office = true,
          .currency = currency,
          .campaign = campaign};
}

}  // namespace

TEST_CASE("a player is taken in whole, once, and is not offered back") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  home.given(players::change_player, {.player_id = mei, .phone = "+60 12 345 6789"});
  home.given(players::issue_card, {mei, "7001"});
  home.given(players::bar_player, {mei, "A quarrel"});
  const Position before = away.position();
  accepted(away.adopt(home.entry_of(mei)));
  CHECK(away.entry_of(mei) == home.entry_of(mei));
  CHECK(away.story(before) == Lines{"Mei had their details changed", "Mei was given a card",
                                    "Mei was barred: A quarrel"});
  CHECK(offered_after(away, before) == Lines{});

  const Position after = away.position();
  accepted(away.adopt(home.entry_of(mei)));
  CHECK(away.position() == after);
}

TEST_CASE("a change that has yet to reach Core is not undone by Core's older copy") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  const Position offered = away.position();
  away.given(players::change_player, {.player_id = mei, .name = "Mei Ling"});
  away.given(players::change_player, {.player_id = mei, .name = "Mei Lin"});
  away.given(players::issue_card, {mei, "7002"});
  CHECK(offered_after(away, offered) == Lines{"details", "card"});

  home.given(players::bar_player, {mei, "A quarrel"});
  accepted(away.adopt(home.entry_of(mei), offered));
  const sync::Person there = *away.entry_of(mei).person;
  CHECK(there.name == "Mei Lin");
  CHECK(there.cards.size() == 1);
  CHECK(there.bar_reason == "A quarrel");
}

TEST_CASE("an erasure from elsewhere waits for the money here, and no later copy undoes it") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  const sync::Entry copy = home.entry_of(mei);
  home.top_up(500);
  away.given(players::erase_player, {mei, "Asked"});
  CHECK(home.adopt(away.entry_of(mei)).error().code == Refusal::player_has_balance);

  home.given(wallet::withdraw, {mei, cents(500), terms::Method::cash, "Leaving"});
  accepted(home.adopt(away.entry_of(mei)));
  accepted(home.adopt(copy));
  CHECK(home.open(home.see(players::show_player, {mei}).name) == erased_name);
}

TEST_CASE("a bar reaches a venue that merged two players the other way round") {
  TwoVenues both;
  auto& [home, away, mei] = both;
  const PlayerId twin = away.given(players::register_player, {"Mei Ling"}).id;
  away.given(players::merge_players, {twin, mei});
  sync::Entry entry = home.entry_of(mei);
  entry.person->bar_reason = "Cheating";
  accepted(away.adopt(entry, 0));
  CHECK_FALSE(away.entry_of(twin).person->bar_reason);
  accepted(away.adopt(entry));
  CHECK(away.entry_of(twin).person->bar_reason == "Cheating");
}

TEST_CASE("an erasure is offered for each duplicate too") {
  Branch branch;
  const PlayerId twin = branch.given(players::register_player, {"Mei Ling"}).id;
  branch.given(players::merge_players, {branch.mei, twin});
  const Position before = branch.position();
  branch.given(players::erase_player, {.player_id = branch.mei, .reason = "Asked"});
  CHECK(offered_after(branch, before) == Lines{"erasure", "erasure"});
  CHECK(branch.entry_of(twin).person->erased);
}

TEST_CASE("in another currency a player has a wallet of their own, and no price is taken in") {
  Branch home;
  Branch away;
  sync::Entry foreign = home.entry_of(home.mei);
  foreign.currency = "JPY";
  accepted(away.adopt(foreign));
  CHECK_FALSE(away.see(wallet::show_wallet, {home.mei}).home);

  const Position before = away.position();
  accepted(away.adopt(standard({.id = {999}, .name = "Yen off", .is_active = true}, "JPY")));
  CHECK(away.position() == before);
}

TEST_CASE(
    "head office's campaign takes its code from a venue's own, keeps its uses, and is not changed "
    "here") {
  Branch branch;
  const auto own = branch.given(offers::add_campaign, {"Ours", "SPRING", off(5)});
  offers::Campaign theirs{
      .id = {999}, .name = "Theirs", .code = "SPRING", .discount = off(10), .is_active = true};
  accepted(branch.adopt(standard(theirs)));
  CHECK_FALSE(branch.engine().rows().get<offers::Campaign>(own.id).is_active);
  CHECK(
      branch.given(invoice::raise_invoice, {.lines = {thing(1000)}, .coupon = "spring"}).payable ==
      cents(900));

  theirs.name = "Renamed";
  accepted(branch.adopt(standard(theirs)));
  CHECK(branch.engine().rows().get<offers::Campaign>(theirs.id).uses == 1);
  CHECK(branch.when(offers::change_campaign, {theirs.id, "Mine"}).error().code ==
        Refusal::set_by_head_office);
}

TEST_CASE("a venue's own game types are offered, and what it does to a built-in one is not") {
  Branch branch;
  const Position before = branch.position();
  branch.given(spread::change_game_type, {.game_type_id = {1}, .is_active = false});
  CHECK(offered_after(branch, before) == Lines{});
  branch.given(spread::add_game_type, {.name = "Big O", .short_name = "BO", .max_players = 8});
  CHECK(offered_after(branch, before) == Lines{"game_type"});
}

TEST_CASE("no venue takes the code of another in the chain") {
  TwoVenues both;
  Branch& home = both.home;
  CHECK(home.when(organisation::recode_venue, {"X"}).error().code == Refusal::venue_code_taken);
  CHECK(home.when(organisation::open_venue, {"New", "X", "UTC"}).error().code ==
        Refusal::venue_code_taken);
  CHECK(home.when(organisation::recode_venue, {"low"}).error().code == Refusal::invalid_request);
  home.given(organisation::recode_venue, {"LIS"});
  CHECK(home.settle(home.bill({thing(100)})).receipt_number == "OR26LIS000001");
}

}  // namespace baize::testing::chain_test
