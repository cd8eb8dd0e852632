#include "projections/players/players.h"

#include "engine/rules/players/rules.h"
#include "tests/support/house.h"

namespace baize::testing::players_test {
namespace {

using namespace players;

Lines names(House& house, ListPlayers query, std::optional<Moment> as_of = {}) {
  Lines found;
  do {
    const auto page = house.see(list_players, query, as_of);
    for (const auto& player : page.players) found.push_back(house.open(player.name));
    query.after = page.next;
  } while (query.after);
  return found;
}

}  // namespace

TEST_CASE("the typeahead ignores case and accents, and puts the best matches first") {
  House house;
  for (const char* name : {"Mariana Sá", "João Ánade", "ANA Silva", "Bo", "Anabela"})
    house.given(register_player, {name});
  const Lines best_first{"ANA Silva", "Anabela", "João Ánade", "Mariana Sá"};
  CHECK(names(house, {.q = "ána"}) == best_first);
  CHECK(names(house, {.q = "ana", .limit = 1}) == best_first);
  CHECK(names(house, {.q = "silva an"}) == Lines{"ANA Silva"});
  CHECK(names(house, {.limit = 2}) ==
        Lines{"ANA Silva", "Anabela", "Bo", "João Ánade", "Mariana Sá"});
}

TEST_CASE("the typeahead follows a change of name, in the present only") {
  House house;
  const auto id = house.given(register_player, {"Bob"}).id;
  const Position before = house.position();
  CHECK(names(house, {}) == Lines{"Bob"});
  house.given(change_player, {id, "Roberto"});
  CHECK(names(house, {}) == Lines{"Roberto"});
  CHECK(names(house, {}, before) == Lines{"Bob"});
}

TEST_CASE("a change leaves the details it does not name, and an empty one removes its own") {
  House house;
  const auto id = house.given(register_player, {"Zoë", "zoe@example.com", "555 0100"}).id;
  const auto changed = house.given(change_player, {.player_id = id, .phone = ""});
  CHECK(house.open(changed.name) == "Zoë");
  CHECK(house.open(*changed.email) == "zoe@example.com");
  CHECK_FALSE(changed.phone);
  CHECK(verdict(house.when(change_player, {.player_id = id, .email = "zoe at home"})) ==
        "invalid_request");
}

TEST_CASE("an outside id belongs to one player") {
  House house;
  const auto ana = house.given(register_player, {"Ana"}).id;
  const auto bo = house.given(register_player, {"Bo"}).id;
  house.given(link_external_id, {ana, "pokernow", "-x1"});
  CHECK(house.given(link_external_id, {ana, "pokernow", "-x1"}).external_ids.size() == 1);
  CHECK(verdict(house.when(link_external_id, {bo, "pokernow", "-x1"})) == "external_id_taken");
  CHECK(verdict(house.when(unlink_external_id, {bo, "pokernow", "-x1"})) == "not_found");
  house.given(link_external_id, {bo, "other", "-x1"});
  CHECK(names(house, {.system = "pokernow", .external_id = "-x1"}) == Lines{"Ana"});
  house.given(unlink_external_id, {ana, "pokernow", "-x1"});
  CHECK(names(house, {.system = "pokernow", .external_id = "-x1"}).empty());
}

TEST_CASE("a duplicate's id, outside ids and missing details go to the survivor, down a chain") {
  House house;
  const auto first = house.given(register_player, {"A. Silva", "ana@example.com"}).id;
  const auto second = house.given(register_player, {"Ana S"}).id;
  const auto third = house.given(register_player, {"Ana Silva"}).id;
  house.given(link_external_id, {first, "pokernow", "x1"});
  house.given(merge_players, {second, first});
  const Position before = house.position();
  const auto merged = house.given(merge_players, {third, second});

  CHECK(house.open(*merged.email) == "ana@example.com");
  CHECK(house.see(show_player, {first}).id == third);
  CHECK(names(house, {}) == Lines{"Ana Silva"});
  CHECK(names(house, {.system = "pokernow", .external_id = "x1"}) == Lines{"Ana Silva"});
  CHECK(house.story(before) == Lines{"A duplicate, Ana S, was merged into Ana Silva"});
  CHECK(verdict(house.when(merge_players, {first, third})) == "same_player");
  house.check_books();
}

}  // namespace baize::testing::players_test
