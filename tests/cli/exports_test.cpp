#include <algorithm>
#include <cctype>
#include <map>

#include "events/text.h"
#include "tests/cli/weekend.h"

namespace baize::testing::outside_in {
namespace {

/// Minor units, by an account's name and its currency.
using Balances = std::map<std::string, std::int64_t>;

Balances ours(const Client& owner) {
  Balances balances;
  for (const Json& account : owner.get("/api/v1/journal/balances").data()["accounts"].items()) {
    if (account["balance"] == 0) continue;
    balances[account["name"].text() + " " + account["currency"].text()] =
        account["balance"].number();
  }
  return balances;
}

/// From lines of an account, a currency and an amount, under a header.
Balances theirs(std::string csv) {
  std::erase_if(csv, [](char letter) { return contains("\" .\r", {&letter, 1}); });
  Balances balances;
  for (const auto line : split(trimmed(std::string_view(csv).substr(csv.find('\n'))), '\n')) {
    const auto cells = split(line, ',');
    if (const auto amount = std::stoll(std::string(cells.at(2))); amount != 0)
      balances[fmt::format("{} {}", cells.at(0), cells.at(1))] = amount;
  }
  return balances;
}

/// `Assets:Till:E-wallet:00AB EUR` is `till:e_wallet:00ab EUR`.
Balances under_our_names(const Balances& beancount) {
  Balances balances;
  for (const auto& [key, amount] : beancount) {
    const auto root = key.find(':') + 1;
    std::string name = lower_case(key.substr(root, key.find(' ') - root));
    std::ranges::replace(name, '-', '_');
    balances[name + key.substr(key.find(' '))] = amount;
  }
  return balances;
}

/// Gives hledger's balances as it printed them.
std::string check_other_books_agree(const House& house, const Balances& expected) {
  const auto run = [&](const std::string& script) {
    const Finished end = shell(house.path(""), script, {"BAIZE_DATA=" + house.data()});
    REQUIRE_MESSAGE(verdict(end) == "0 " + end.out, script);
    return end.out;
  };
  std::string hledger =
      run("baize export journal --format hledger > books.journal\n"
          "LC_ALL=C.UTF-8 hledger -f books.journal balance --no-total --layout=bare -O csv");
  CHECK(theirs(hledger) == expected);
  CHECK(
      under_our_names(theirs(run(
          "baize export journal --format beancount --to books.bean; bean-check books.bean\n"
          "bean-query -f csv books.bean 'select account, currency, sum(number) group by 1, 2'"))) ==
      expected);
  return hledger;
}

TEST_CASE("hledger and Beancount arrive at the demo's balances") {
  House house;
  house.ask({"demo"});
  house.serve();
  const Balances expected = ours(house.as("auditor"));
  house.stop();
  CHECK(expected.size() > 20);
  check_other_books_agree(house, expected);
}

TEST_CASE("hledger and Beancount arrive at our balances whatever was typed, in any currency") {
  for (const auto& [currency, takings] :
       std::map<std::string, std::string>{{"EUR", "44.50"}, {"JPY", "4450"}, {"KWD", "4.450"}}) {
    CAPTURE(currency);
    const Weekend house(currency);
    const Game game(house.owner);
    for (const std::string name : {R"(=1+1; \"a\" | b  c\\)", R"(x\n    till:safe  9 EUR\r\n)",
                                   R"((7) #t ^l date:9 [1/99] 雀\u2028\t)", R"(\\\" , @ 2 {)"}) {
      const std::string id =
          house.owner.post(game.path + "/players", R"({"name":")" + name + "\"}").id();
      REQUIRE(
          house.owner.post(game.buy_ins, R"({"amount":1,"player_id":")" + id + "\"}").outcome() ==
          "ok");
      house.sell(id, 250);
    }
    CHECK(contains(check_other_books_agree(house, ours(house.owner)),
                   fmt::format(R"("{}","{}")", currency, takings)));
    CHECK(contains(house.ask({"export", "journal", "--format", "csv"}), ",\"'=1+1;"));
  }
}

TEST_CASE("export events gives every event once, in order, over several chunks") {
  OpenHouse house;
  house.owner.post("/api/v1/batch", batch_of(Words(4000, house.game.batched_buy_in(1))));
  const std::int64_t last = house.position();
  const std::string text = house.ask({"export", "events"});
  house.stop();
  CHECK((house.ask({"export", "events"}) == text));
  CHECK(text.size() > 2 << 20);

  std::int64_t position = 0;
  for (const auto line : split(text, '\n'))
    REQUIRE(line.starts_with(fmt::format(R"({{"position":{},)", ++position)));
  CHECK(position == last);
}

TEST_CASE("export all writes every table, and goes over nothing") {
  Weekend house;
  house.either_way();
  const std::string folder = house.path("all");
  CHECK_ENDS(house.run({"export", "all", "--to", folder}), 0, "as the books stood at position");
  CHECK(contains(read_file(folder + "/players.player.csv").value(), "Zoë Quillfeather"));
  CHECK(contains(read_file(folder + "/journal.csv").value(), ",24.00,EUR,"));
  CHECK_ENDS(house.run({"export", "all", "--to", folder}), 2, "is not empty");
  house.script("mkfifo pipe");
  CHECK_ENDS(house.run({"export", "events", "--to", house.path("pipe")}), 2, "not a plain file");
}

TEST_CASE("a player's archive has all of their data, and nobody else's name") {
  Weekend house;
  const Game game(house.owner);
  REQUIRE(
      house.owner.post(game.path + "/players", R"({"player_id":")" + house.zoe + "\"}").outcome() ==
      "ok");
  house.either_way();
  const Finished end = house.run({"export", "player", house.zoe});
  CHECK(end.json()["player"]["email"] == "zoe@post.example");
  CHECK(end.json()["invoices"].each("payable").json() == "[2400]");
  CHECK(contains(end.json()["events"].json(), game.id));
  for (const char* other : {"Bartholomew", "Ana", "\"owner\""}) CHECK(!contains(end.out, other));
  CHECK_ENDS(house.run({"export", "player", "Zoë"}), 2, "by their id");
}

TEST_CASE("a statement is matched line by line, and a difference exits 1 only with --strict") {
  Weekend house;
  house.sell(house.zoe, 700, "AUTH-3");
  house.either_way();
  const auto match = [&](const std::string& lines, Words flags = {}) {
    flags.insert(flags.begin(), {"reconcile", "--statement", "-"});
    return house.run(std::move(flags), "Date,Amount,Reference\n" + lines);
  };
  const std::string differing =
      "2026-03-06,24.00,AUTH-1\n2026-03-07,10.05,AUTH-2\n2026-03-08,99.00,X\n";

  CHECK_ENDS(match("2026-03-06,24.00,\n2026-03-07,10.50,\n", {"--strict"}), 0, "2 of 2 lines");
  const Finished end = match(differing);
  CHECK_ENDS(end, 0, "99.00 on 2026-03-08 is on the statement and not in the books (line 4)");
  CHECK_ENDS(end, 0, "7.00 on 2026-03-08 is in the books and not on the statement");
  CHECK_ENDS(end, 0, "10.05 on 2026-03-07 is in the books as 10.50");
  CHECK_ENDS(match(differing, {"--strict"}), 1, "1 of 3 lines");
  CHECK_ENDS(match(differing, {"--strict", "--day", "2026-03-06"}), 0, "1 of 1 lines");
  CHECK(match(differing, {"--json"}).json()["notices"].each("difference").json() ==
        "[9900,-700,-45]");
  CHECK_ENDS(match("06/03/2026,24.00,\n"), 2, "06/03/2026");
  CHECK_ENDS(match("06/03/2026,24.00,\n", {"--dates", "dmy"}), 0, "1 of 1 lines");
}

}  // namespace
}  // namespace baize::testing::outside_in
