#include "engine/rules/players/rules.h"
#include "projections/home/figures.h"
#include "tests/support/home_game.h"

namespace baize::testing::home_settling_test {
namespace {

using namespace home;

/// +60, +40, -40, -30, -30: largest-pays-largest needs four transfers, and three are enough.
struct FiveHanded {
  House house;
  HomeGame game{house};
  PlayerId ana = game.play("Ana", 6000);
  PlayerId bo = game.play("Bo", 4000);
  PlayerId cy = game.play("Cy", -4000);
  PlayerId di = game.play("Di", -3000);
  PlayerId ed = game.play("Ed", -3000);

  PaymentId pay(PlayerId from, PlayerId to, std::int64_t amount) {
    return house.given(record_payment, {game.id, from, to, cents(amount)}).id;
  }
};

}  // namespace

TEST_CASE_FIXTURE(FiveHanded, "the plan has the fewest transfers, largest first") {
  CHECK(game.plan() == Lines{"Cy>Bo 4000", "Di>Ana 3000", "Ed>Ana 3000"});
  CHECK(game.settlement().method == Method::fewest);
}

TEST_CASE_FIXTURE(FiveHanded, "once someone pays by the plan, the rest stays as announced") {
  // Worked out afresh, Cy's 30.00 and Bo's 30.00 could now go anywhere.
  const auto part = pay(cy, bo, 1000);
  pay(di, ana, 3000);
  CHECK(game.plan() == Lines{"Cy>Bo 3000", "Ed>Ana 3000"});
  CHECK(game.settlement().method == Method::announced);

  house.given(void_payment, {game.id, part});
  CHECK(game.plan() == Lines{"Cy>Bo 4000", "Ed>Ana 3000"});
  house.check_books();
}

TEST_CASE_FIXTURE(FiveHanded, "a payment beside an announced plan changes only what it must") {
  pay(di, ana, 1000);
  pay(ed, bo, 500);
  CHECK(game.plan() == Lines{"Cy>Bo 3500", "Ed>Ana 2500", "Di>Ana 2000", "Cy>Ana 500"});
}

TEST_CASE_FIXTURE(FiveHanded, "someone who overpays is paid back") {
  pay(cy, bo, 5000);
  CHECK(game.plan() == Lines{"Di>Ana 3000", "Ed>Ana 3000", "Bo>Cy 1000"});
}

TEST_CASE_FIXTURE(FiveHanded, "a recount ends the announcement, and keeps what was paid") {
  pay(di, ana, 3000);
  house.given(undo_cash_out, {game.id, ed});
  game.count(ed, 6000);
  CHECK(game.settlement().method == Method::fewest);
  CHECK(game.settlement().players[3].due == cents(0));
  CHECK(game.plan().size() == 3);
}

TEST_CASE_FIXTURE(FiveHanded, "a banker collects from every loser and pays every winner") {
  house.given(arrange_settlement, {game.id, di});
  pay(cy, di, 4000);
  CHECK(game.plan() == Lines{"Di>Ana 6000", "Di>Bo 4000", "Ed>Di 3000"});
  CHECK(house.given(arrange_settlement, {game.id, the_table}).method == Method::fewest);
  CHECK(verdict(house.when(arrange_settlement, {game.id, PlayerId{99}})) == "not_found");
}

TEST_CASE("cash handed over at a buy-in is the table's to pay out") {
  House house;
  HomeGame game(house);
  const auto ana = game.join("Ana");
  game.buy(ana, 10000);
  house.given(record_payment, {game.id, ana, the_table, cents(10000)});
  game.play("Bo", 10000);
  CHECK_FALSE(game.settlement().complete);
  game.count(ana, 0);
  CHECK(game.plan() == Lines{"table>Bo 10000"});
  CHECK(game.settlement().chip_difference == cents(0));

  const Position before = house.position();
  house.given(record_payment, {game.id, the_table, game.view().players[1].id, cents(10000)});
  CHECK(house.story(before) == Lines{"The table paid Bo 100.00"});
  CHECK(game.plan().empty());
  house.check_books();
}

TEST_CASE("chips that do not add up are the table's, until they are shared out") {
  House house;
  HomeGame game(house);
  game.play("Ana", 3000);
  game.play("Bo", 1100);
  const auto cy = game.play("Cy", -4000);
  CHECK(game.plan() == Lines{"Cy>Ana 3000", "Cy>Bo 1000", "table>Bo 100"});
  CHECK(house.run(audit::Tool::reconcile).notices.size() == 1);

  const auto share = [&](Sharing sharing) {
    house.given(arrange_settlement, {.session_id = game.id, .sharing = sharing});
  };
  share(Sharing::equally);
  CHECK(game.plan() == Lines{"Cy>Ana 2966", "Cy>Bo 1067"});
  share(Sharing::by_winnings);
  CHECK(game.plan() == Lines{"Cy>Ana 2927", "Cy>Bo 1073"});
  CHECK(house.run(audit::Tool::reconcile).notices.empty());
  house.check_books();

  house.given(undo_cash_out, {game.id, cy});
  CHECK(game.settlement().sharing == Sharing::none);
  CHECK(verdict(
            house.when(arrange_settlement, {.session_id = game.id, .sharing = Sharing::equally})) ==
        "players_still_playing");
  house.check_books();
}

TEST_CASE("missing chips cannot be shared by winnings when nobody won") {
  House house;
  HomeGame game(house);
  game.play("Ana", -100);
  CHECK(verdict(house.when(arrange_settlement,
                           {.session_id = game.id, .sharing = Sharing::by_winnings})) ==
        "nobody_to_share");
  CHECK(house.given(arrange_settlement, {.session_id = game.id, .sharing = Sharing::by_buy_in})
            .transfers.empty());
}

TEST_CASE("a hard plan is worked out off the writer, which goes on taking commands") {
  House house;
  HomeGame game(house);
  Money sum;
  for (int seat = 1; seat < 20; ++seat) {
    const int result = (seat % 2 == 0 ? 1 : -1) * ((seat * seat * 17) + 3);
    sum += cents(result);
    game.play("Player " + std::to_string(seat), result);
  }
  game.play("Last", -sum.minor());

  std::optional<Answer> plan;
  house.engine().read(
      house.venue,
      [&](const Reading& at) { return show_settlement(at, {game.id}).map(Value::of<Settlement>); },
      [&](Answer answer) { plan = std::move(answer); });
  CHECK_FALSE(plan);
  house.given(start_game, {});
  house.engine().loop().run_until([&] { return plan.has_value(); });
  CHECK(plan->replies->front().as<Settlement>().method == Method::fewest);

  const auto first = game.settlement().transfers.front();
  Lines rest = game.plan();
  rest.erase(rest.begin());
  house.given(record_payment, {game.id, first.from, first.to, first.amount});
  CHECK(game.plan() == rest);
}

TEST_CASE("two seats of one merged player are one party") {
  House house;
  HomeGame game(house);
  const PlayerId ana = game.play("Ana", 3000);
  const PlayerId twin = game.play("Anna", -1000);
  game.play("Bo", -2000);
  house.given(players::merge_players, {ana, twin});
  CHECK(game.plan() == Lines{"Bo>Ana 2000"});
  house.given(arrange_settlement, {game.id, twin});
  CHECK(game.plan() == Lines{"Bo>Ana 2000"});
}

TEST_CASE("a correction that changes nothing leaves a shared difference shared") {
  House house;
  HomeGame game(house);
  game.play("Ana", 300);
  game.play("Bo", -100);
  house.given(arrange_settlement, {.session_id = game.id, .sharing = Sharing::equally});
  house.given(correct_buy_in, {game.id, game.view().movements[0].id, cents(10000)});
  CHECK(game.settlement().sharing == Sharing::equally);
}

}  // namespace baize::testing::home_settling_test
