#include "engine/keyring.h"
#include "engine/rules/hall/rules.h"
#include "projections/players/players.h"
#include "tests/support/home_game.h"
#include "tests/support/till.h"
#include "tests/support/tourney.h"

namespace baize::testing::erasure_test {
namespace {

using namespace players;

std::string erasing(House& house, PlayerId player, bool forfeit = false) {
  return verdict(house.when(erase_player, {player, "Asked by letter", forfeit}));
}

}  // namespace

TEST_CASE_FIXTURE(
    Till, "an erased player's name is gone from the present and the past, with their duplicates'") {
  const PlayerId twin =
      given(register_player, {.name = "May Lin", .phone = "912 345 678", .nickname = "Shark"}).id;
  given(issue_card, {twin, "04A1"});
  const auto paid = settle(bill({thing(2400)}, twin));
  CHECK(see(list_players, {.q = "shark"}).players.size() == 1);
  given(merge_players, {mei, twin});
  const Position before = position();
  CHECK(erasing(*this, twin) == "accepted");

  for (const bool restarted : {false, true}) {
    if (restarted) start();
    CHECK(story(0).at(3) == "Erased Member was registered");
    CHECK(open(see(show_player, {mei}, before).name) == "Erased Member");
    CHECK(open(*see(invoice::show_receipt, {paid.id}).heading.player_name) == "Erased Member");
    for (const char* sought : {"mei", "may", "shark", "912345678", "04A1"}) {
      CHECK(see(list_players, {.q = sought}).players.empty());
    }
    CHECK(see(list_players, {.q = "mei"}, before).players.empty());
    check_books();
  }
  CHECK(open(accepted(refund(paid.id, 100)).reason) == "Why");
  CHECK(erasing(*this, mei) == "player_erased");
  CHECK(verdict(when(change_player, {mei, "Mei again"})) == "player_erased");
  CHECK(verdict(when(wallet::make_deposit, {mei, cents(1), terms::Method::cash})) ==
        "player_erased");
}

TEST_CASE_FIXTURE(Till,
                  "a dry run of an erasure, or one in a batch that is refused, destroys no key") {
  Submission erasure = submission();
  erasure.commands.push_back(command(erase_player, {mei, "Asked"}));
  SUBCASE("dry run") { erasure.dry_run = true; }
  SUBCASE("batch") {
    erasure.is_batch = true;
    erasure.commands.push_back(command(change_player, {mei, "Too late"}));
  }
  submit(std::move(erasure));
  start();
  CHECK(open(see(show_player, {mei}).name) == "Mei");
}

TEST_CASE_FIXTURE(Till, "the next start finishes an erasure that a crash cut short") {
  const std::string keys = *read_file(path("keys"));
  CHECK(erasing(*this, mei) == "accepted");
  const std::string erased = *read_file(path("keys"));
  crash();
  // A key that the erasure itself needed was synced before it.
  replace_file(path("keys"), keys + erased.substr(keys.size()));
  start();
  CHECK_FALSE(erased.starts_with(keys));
  CHECK(read_file(path("keys")) == erased);
}

TEST_CASE_FIXTURE(Till, "a key that is destroyed with no erasure on record is a fault") {
  stop();
  Keyring(path("keys")).destroy(id_cast(mei));
  start();
  CHECK(run(audit::Tool::verify)
            .faults.at(0)
            .message.ends_with("is gone, and no erasure is recorded"));
}

TEST_CASE_FIXTURE(
    Till, "erasing waits for money to be settled, a hold to be lifted and an exclusion to end") {
  SUBCASE("base credit") {
    top_up(500);
    CHECK(erasing(*this, mei, true) == "player_has_balance");
    given(wallet::withdraw, {.player_id = mei,
                             .amount = cents(500),
                             .method = terms::Method::cash,
                             .reason = "Leaving"});
  }
  SUBCASE("an unpaid invoice") {
    const auto owed = bill({thing(100)}, mei);
    CHECK(erasing(*this, mei) == "player_has_balance");
    settle(owed);
  }
  SUBCASE("a bonus") {
    given(wallet::grant_bonus, {.player_id = mei, .amount = cents(300), .reason = "Birthday"});
    CHECK(erasing(*this, mei) == "player_has_rewards");
  }
  SUBCASE("a legal hold") {
    given(place_legal_hold, {mei, "A dispute"});
    CHECK(erasing(*this, mei, true) == "legal_hold");
    given(lift_legal_hold, {mei});
  }
  SUBCASE("a self-exclusion") {
    given(exclude_player, {mei, instant("2026-04-01T00:00:00Z")});
    CHECK(erasing(*this, mei, true) == "self_excluded");
    at("2026-04-01T00:00:00Z");
  }
  CHECK(erasing(*this, mei, true) == "accepted");
  CHECK(credit() == "0+0");
  check_books();
}

TEST_CASE_FIXTURE(Tourney, "nobody is erased from a seat, a list, or a game that is not settled") {
  by_manager = true;
  const auto table = open_table({}, {"Ana", "Bo"});
  line_up(table.list, {"Cy"});
  host(friday(), {"Di"});
  HomeGame game(*this);
  game.play(player("Ed"), 500);
  game.play(player("Flo"), -500);
  const TariffId tariff = given(hall::add_tariff, {"Plain", cents(600)}).id;
  given(hall::start, {given(hall::add_table, {"One", tariff}).id, player("Gil")});
  for (const char* name : {"Ana", "Cy", "Di", "Ed", "Gil"})
    CHECK(erasing(*this, player(name)) == "player_on_the_floor");

  accepted(game.move_to(home::Status::ended));
  CHECK(erasing(*this, player("Ed")) == "player_has_balance");
}

TEST_CASE_FIXTURE(Till, "a merge keeps a tier that is in force over one that has lapsed") {
  const PlayerId twin = given(register_player, {"May"}).id;
  const TierId gold = given(offers::add_tier, {.name = "Gold"}).id;
  given(change_player, {.player_id = mei,
                        .tier_id = given(offers::add_tier, {.name = "Silver"}).id,
                        .tier_until = instant("2026-03-06T20:00:00Z")});
  given(change_player, {.player_id = twin, .tier_id = gold});
  at("2026-03-06T21:00:00Z");
  CHECK(given(merge_players, {mei, twin}).tier_id == gold);
}

}  // namespace baize::testing::erasure_test
