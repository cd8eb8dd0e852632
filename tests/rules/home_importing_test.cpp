#include <fmt/core.h>

#include "engine/rules/organisation/rules.h"
#include "engine/rules/players/rules.h"
#include "projections/home/results.h"
#include "tests/support/home_game.h"

namespace baize::testing::home_importing_test {
namespace {

using namespace home;

/// Times are minutes after 22:00 on 5 January 2024; -1 is none.
struct Stay {
  std::string id;
  int start, end;
  std::int64_t buy_in, chips;
};

ImportLedger ledger(const std::vector<Stay>& stays, bool replace = false) {
  const auto time = [](int minute) {
    return minute < 0 ? std::nullopt
                      : std::optional(instant("2024-01-05T22:00:00Z") + minutes(minute));
  };
  ImportLedger file{
      .system = "pokernow", .title = "PokerNow", .hundred = cents(100), .replace = replace};
  for (const Stay& stay : stays) {
    file.lines.push_back({std::ssize(file.lines) + 2, stay.id, "Nick " + stay.id, time(stay.start),
                          time(stay.end), cents(stay.buy_in), cents(stay.chips)});
  }
  return file;
}

/// Such as "a 500".
Lines payouts(House& house, const Imported& imported) {
  Lines lines;
  for (const auto& seat : imported.session.players)
    lines.push_back(fmt::format("{} {}", house.open(*seat.external_id), seat.payout->minor()));
  return lines;
}

const std::vector<Stay> halfway{
    {"a", 0, 30, 1000, 0}, {"b", 1, -1, 1000, 2500}, {"a", 31, -1, 1000, 500}};
const std::vector<Stay> finished{{"a", 0, 30, 1000, 0},
                                 {"b", 1, 600, 1000, 200},
                                 {"a", 31, -1, 2000, 1800},
                                 {"c", 590, -1, 500, 2500}};

}  // namespace

TEST_CASE("a ledger becomes an ended game on the night that the file gives") {
  House house;
  const Position before = house.position();
  const auto imported = house.given(import_ledger, ledger(finished));
  CHECK(payouts(house, imported) == Lines{"a -1200", "b -800", "c 2000"});
  CHECK(imported.session.name == "PokerNow 2024-01-05");
  CHECK(imported.session.status == Status::ended);
  CHECK(imported.new_players == 3);

  // It ran past 06:00, and is still one night.
  const auto night = accepted(house.events({.day = date("2024-01-05")})).events;
  CHECK(std::ssize(night) == house.position() - before);
  CHECK(night.back().at == instant("2024-01-06T08:00:00Z"));
  CHECK(night.back().recorded_at == instant("2026-03-06T19:00:00Z"));
  CHECK(night.back().booking_day == date("2026-03-06"));
  house.check_books();
}

TEST_CASE("the same ledger again records nothing, in any order and with its seconds lost") {
  House house;
  auto file = ledger(finished);
  for (auto& line : file.lines) line.started_at = *line.started_at + seconds(42);
  const auto first = house.given(import_ledger, file);
  const Position before = house.position();

  const auto again = house.given(import_ledger, ledger({finished.rbegin(), finished.rend()}));
  CHECK(again.effect == ImportEffect::unchanged);
  CHECK(again.session == first.session);
  CHECK(house.position() == before);
}

TEST_CASE("a later export brings its game up to date, and an earlier one is refused by line") {
  House house;
  const auto first = house.given(import_ledger, ledger(halfway));
  const auto later = house.given(import_ledger, ledger(finished));
  CHECK(later.effect == ImportEffect::updated);
  CHECK(later.session.id == first.session.id);
  CHECK(payouts(house, later) == Lines{"a -1200", "b -800", "c 2000"});
  CHECK(house.see(show_results, {later.session.players[0].id}).games == 1);

  const auto earlier = house.when(import_ledger, ledger(halfway));
  CHECK(verdict(earlier) == "import_conflict");
  CHECK(earlier.error().details.lines == std::vector<std::int64_t>{3, 4});
  CHECK(payouts(house, house.given(import_ledger, ledger(halfway, true))) ==
        Lines{"a -1500", "b 1500"});
  house.check_books();
}

TEST_CASE("a finished sitting, or the unit, changes only when told to replace") {
  House house;
  house.given(import_ledger, ledger(halfway));
  auto edited = halfway;
  edited[0].chips = 100;
  CHECK(verdict(house.when(import_ledger, ledger(edited))) == "import_conflict");

  auto in_whole_units =
      ledger({{"b", 1, -1, 100000, 250000}, {"a", 0, 30, 1000, 0}, {"a", 31, -1, 1000, 500}});
  in_whole_units.hundred = cents(10000);
  CHECK(verdict(house.when(import_ledger, in_whole_units)) == "import_conflict");
  CHECK(house.given(import_ledger, ledger(edited, true)).session.chip_difference == cents(100));
}

TEST_CASE("someone who was waiting to be dealt in is not counted twice") {
  House house;
  house.given(import_ledger, ledger({{"a", 0, -1, 1000, 1000}, {"b", -1, -1, 700, 700}}));
  const auto later =
      house.given(import_ledger, ledger({{"a", 0, -1, 1000, 1200}, {"b", 5, -1, 700, 500}}));
  CHECK(later.session.chips_taken == cents(1700));
  CHECK(payouts(house, later) == Lines{"a 200", "b -200"});
  house.check_books();
}

TEST_CASE("players are known again on a later night, under any nickname, and after a merge") {
  House house;
  const auto first = house.given(import_ledger, ledger(finished)).session;
  house.given(players::merge_players, {first.players[0].id, first.players[1].id});

  auto next =
      ledger({{"b", 10000, -1, 500, 900}, {"a", 10001, -1, 500, 300}, {"d", 10002, -1, 500, 300}});
  next.lines[0].nickname = "Someone else";
  const auto second = house.given(import_ledger, next);
  CHECK(second.new_players == 1);
  CHECK(second.session.players[0].id == first.players[0].id);
  CHECK(house.open(second.session.players[0].name) == "Nick a");
  CHECK(payouts(house, second) == Lines{"b 200", "d -200"});
  CHECK(house.given(import_ledger, ledger(finished)).effect == ImportEffect::unchanged);
  house.check_books();
}

TEST_CASE("one stray line in common is a warning, and two games pasted together are refused") {
  House house;
  house.given(import_ledger, ledger(halfway));
  std::vector<Stay> other{{"x", 5000, -1, 100, 100}, {"y", 5001, -1, 100, 100}, halfway[0]};
  const auto second = house.given(import_ledger, ledger(other));
  CHECK(second.effect == ImportEffect::created);
  CHECK(second.lines_in_other_games == std::vector<std::int64_t>{4});

  other.insert(other.end(), halfway.begin() + 1, halfway.end());
  CHECK(verdict(house.when(import_ledger, ledger(other))) == "import_overlaps");
}

TEST_CASE("an update keeps payments and the host's own corrections, and leaves an archive alone") {
  House house;
  const auto game = house.given(import_ledger, ledger(halfway)).session;
  house.given(record_payment, {game.id, game.players[0].id, game.players[1].id, cents(100)});
  house.given(change_game, {.session_id = game.id, .status = Status::open});
  house.given(correct_buy_in, {game.id, game.movements[0].id, cents(900)});

  const auto later = house.given(import_ledger, ledger(finished));
  CHECK(payouts(house, later) == Lines{"a -1100", "b -800", "c 2000"});
  CHECK(later.settlement.players[0].due == cents(-1000));

  house.given(change_game, {.session_id = game.id, .status = Status::archived});
  CHECK(verdict(house.when(import_ledger, ledger(finished))) == "accepted");
  CHECK(verdict(house.when(import_ledger, ledger(halfway, true))) == "session_archived");
  house.check_books();
}

TEST_CASE("a cash-out corrected by hand stays until the ledger changes that player's chips") {
  House house;
  const auto game = house.given(import_ledger, ledger(halfway)).session;
  house.given(change_game, {.session_id = game.id, .status = Status::open});
  for (const auto& seat : game.players) {
    house.given(undo_cash_out, {game.id, seat.id});
    house.given(cash_out, {game.id, seat.id, cents(1500)});
  }
  auto later = halfway;
  later[1].chips = 1500;
  later[2].buy_in = 1100;
  CHECK(payouts(house, house.given(import_ledger, ledger(later))) == Lines{"a -600", "b 500"});
  house.check_books();
}

TEST_CASE("a ledger with only end times is known again") {
  House house;
  const auto file = ledger({{"a", -1, 30, 1000, 400}, {"b", -1, 40, 1000, 1600}});
  house.given(import_ledger, file);
  CHECK(house.given(import_ledger, file).effect == ImportEffect::unchanged);
}

TEST_CASE("a superseded export does not roll its game back") {
  House house;
  auto later = halfway;
  std::swap(later[1].chips, later[2].chips);
  house.given(import_ledger, ledger(halfway));
  house.given(import_ledger, ledger(later));
  CHECK(verdict(house.when(import_ledger, ledger(halfway))) == "import_conflict");
  CHECK(house.given(import_ledger, ledger(later)).effect == ImportEffect::unchanged);
}

TEST_CASE("a game takes in no earlier night, and is not imported again at another venue") {
  House house;
  const std::vector<Stay> second{{"a", 5000, 5100, 100, 50}, {"b", 5001, 5100, 100, 150}};
  house.given(import_ledger, ledger(second));
  auto pasted = second;
  pasted.push_back({"c", 0, 30, 100, 100});
  CHECK(house.when(import_ledger, ledger(pasted)).error().details.lines ==
        std::vector<std::int64_t>{4});

  house.venue = house.given(organisation::open_venue, {"Annex", "AX", "UTC"}).id;
  CHECK(verdict(house.when(import_ledger, ledger(second))) == "import_overlaps");
}

}  // namespace baize::testing::home_importing_test
