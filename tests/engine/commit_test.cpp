#include <atomic>
#include <deque>
#include <thread>

#include "engine/log/head.h"
#include "engine/rules/players/rules.h"
#include "tests/support/faulty_disk.h"
#include "tests/support/home_game.h"

namespace baize::testing {
namespace {

using namespace home;

struct OnAFaultyDisk {
  FaultyDisk disk;
  House house{{.env = disk.env()}};
  HomeGame game{house};
  PlayerId ana = game.join("Ana");
  std::deque<Answer> answers;

  void send(Command command, bool dry_run = false) {
    Submission one = house.submission();
    one.commands.push_back(std::move(command));
    one.dry_run = dry_run;
    house.engine().submit(std::move(one),
                          [this](Answer answer) { answers.push_back(std::move(answer)); });
  }
  void send_buy_in(std::optional<std::string> key = {}) {
    send(House::command(buy_in, {game.id, ana, cents(100)}, std::move(key)));
  }

  void turn_loop() {
    bool turned = false;
    house.engine().loop().post([&] { turned = true; });
    house.engine().loop().run_until([&] { return turned; });
  }

  /// Sends a buy-in, and returns while its sync is stuck.
  void stall(std::optional<std::string> key = {}) {
    const int before = disk.syncs;
    disk.hold();
    send_buy_in(std::move(key));
    turn_loop();
    disk.wait_for_syncs(before + 1);
  }
  void finish(std::size_t count) {
    disk.release();
    house.engine().loop().run_until([&] { return answers.size() == count; });
  }
};

Outcome<Movement> unbalanced(Context& at, const BuyIn& command) {
  auto entry = buy_in(at, command);
  at.record(GameRenamed{command.session_id, "Cooked"}, {{.amount = cents(1)}});
  return entry;
}

}  // namespace

TEST_CASE_FIXTURE(OnAFaultyDisk, "whatever arrives during one sync goes into the next") {
  const int before = disk.syncs;
  stall();
  for (int count = 0; count < 300; ++count) send_buy_in();
  CHECK(answers.empty());
  finish(301);
  CHECK(disk.syncs == before + 2);
  CHECK(answers.back().position == house.engine().durable());
  CHECK(game.view().chips_taken == cents(30100));
}

TEST_CASE_FIXTURE(OnAFaultyDisk, "commands in hand share a sync, and many start one at once") {
  const int before = disk.syncs;
  for (int count = 0; count < 5; ++count) send_buy_in();
  finish(5);
  CHECK(disk.syncs == before + 1);

  for (int count = 0; count < 100; ++count) send_buy_in();
  disk.wait_for_syncs(before + 2);
  finish(105);
}

TEST_CASE_FIXTURE(OnAFaultyDisk, "a read, a refusal and a dry run all wait for what they saw") {
  stall();
  house.engine().read(
      house.venue,
      [&](const Reading& at) { return show_game(at, {game.id}).map(Value::of<GameView>); },
      [&](Answer answer) { answers.push_back(std::move(answer)); });
  send(House::command(remove_player, {game.id, ana}));
  send(House::command(cash_out, {game.id, ana, cents(150)}), true);
  turn_loop();
  CHECK(answers.empty());
  CHECK(read_head(house.path("head")).position < house.position());

  finish(4);
  CHECK(answers[1].replies->front().as<GameView>().chips_taken == cents(100));
  CHECK(verdict(answers[2].replies) == "player_has_movements");
  CHECK(answers[3].replies->front().as<SeatView>().payout == cents(50));
  CHECK_FALSE(game.view().players[0].payout);
}

TEST_CASE_FIXTURE(OnAFaultyDisk, "a retry that overtakes its first try gets the same outcome") {
  stall("once");
  send_buy_in("once");
  finish(2);
  CHECK(answers[0].replies->front().as<Movement>() == answers[1].replies->front().as<Movement>());
  CHECK(game.view().chips_taken == cents(100));
}

TEST_CASE_FIXTURE(OnAFaultyDisk,
                  "after a failed sync nothing is acknowledged, and a retry counts once") {
  stall("in the failed sync");
  send_buy_in("behind it");
  disk.failing = true;
  finish(2);
  CHECK(verdict(answers[0].replies) == "outcome_unknown");
  CHECK(verdict(answers[1].replies) == "outcome_unknown");
  CHECK(house.engine().failure());
  CHECK(verdict(house.ask(show_game, {game.id})) == "overloaded");

  disk.failing = false;
  house.start();
  for (const char* key : {"in the failed sync", "behind it"})
    house.given(buy_in, {game.id, ana, cents(100)}, key);
  CHECK(game.view().chips_taken == cents(200));
  house.check_books();
}

TEST_CASE_FIXTURE(OnAFaultyDisk, "when the disk falls far behind, new work is turned away") {
  stall();
  const Position before = house.position();
  for (int count = 0; count < 20'000; ++count) send(House::command(remove_player, {game.id, ana}));
  REQUIRE(answers.size() == 1);
  CHECK(verdict(answers[0].replies) == "overloaded");
  CHECK(house.position() == before);
  finish(20'001);
}

TEST_CASE("postings that do not sum to zero are refused, with the rest of their command") {
  House house;
  HomeGame game(house);
  const auto ana = game.join("Ana");
  const auto before = game.view();
  CHECK(verdict(house.when(unbalanced, {game.id, ana, cents(100)})) == "internal_error");
  CHECK(game.view() == before);
}

TEST_CASE("a total too large to count is refused") {
  House house;
  HomeGame game(house);
  const auto ana = game.join("Ana");
  game.buy(ana, INT64_MAX);
  CHECK(verdict(house.when(buy_in, {game.id, ana, cents(1)})) == "limit_reached");
  house.check_books();
}

TEST_CASE("an event past the largest is refused") {
  House house;
  const Position before = house.position();
  CHECK(house.when(start_game, {std::string(1'000'000, 'x')}).error().details.limit == 1'000'000);
  CHECK(house.position() == before);
}

TEST_CASE("a batch is one commit, marked at its end, or nothing") {
  House house;
  HomeGame game(house);
  const auto ana = game.join("Ana");
  const auto batch = [&](auto... commands) {
    Submission whole = house.submission();
    whole.is_batch = true;
    (whole.commands.push_back(std::move(commands)), ...);
    return house.submit(std::move(whole)).replies;
  };
  const auto buying = [&] { return House::command(buy_in, {game.id, ana, cents(100)}); };
  const auto leaving = [&] { return House::command(cash_out, {game.id, ana, cents(1)}); };
  const Position before = house.position();

  const auto refused = batch(buying(), leaving(), buying());
  CHECK(verdict(refused) == "player_cashed_out");
  CHECK(refused.error().details.index == 2);
  CHECK(house.position() == before);

  CHECK(accepted(batch(buying(), leaving())).size() == 2);
  const auto events = accepted(house.events({.after = before})).events;
  CHECK_FALSE(events[0].ends_commit);
  CHECK(events[1].ends_commit);
  CHECK(game.view(before + 1).chips_taken == cents(0));
}

TEST_CASE("a dry run shows a new person's name and keeps no key for them") {
  House house;
  const auto keys = read_file(house.path("keys"));
  Submission trial = house.submission();
  trial.commands.push_back(House::command(players::register_player, {"Zoë"}));
  trial.dry_run = true;
  std::string shown;
  house.engine().submit(std::move(trial), [&](const Answer& answer) {
    shown = house.open(answer.replies->front().as<players::PlayerView>().name);
  });
  CHECK(shown == "Zoë");
  house.given(start_game, {});
  CHECK(read_file(house.path("keys")) == keys);
}

TEST_CASE("a batch whose replies would fill memory is refused") {
  House house;
  HomeGame game(house);
  const PlayerId ana = game.join("Ana");
  for (int count = 0; count < 200; ++count) game.buy(ana, 1);
  Submission all = house.submission();
  all.is_batch = true;
  for (int count = 0; count < 10'000; ++count)
    all.commands.push_back(House::command(home::change_game, {game.id}));
  const auto refused = house.submit(std::move(all)).replies;
  CHECK(verdict(refused) == "limit_reached");
  CHECK(refused.error().details.field == "results");
}

TEST_CASE("slow work never falls to the writer, however much a request wants") {
  House house;
  const auto writer = std::this_thread::get_id();
  std::atomic<int> on_the_writer = 0;
  const Query greedy = [&](const Reading& at) -> Outcome<Value> {
    for (int piece = 0; piece < 100; ++piece) {
      const auto done = at.memo.slowly(std::to_string(piece), [&] {
        return on_the_writer += std::this_thread::get_id() == writer ? 1 : 0;
      });
      if (!done) return refusal_of(done);
    }
    return Value::of(Nothing{});
  };
  CHECK(verdict(house.read(greedy).replies) == "overloaded");
  CHECK(verdict(house.read(greedy).replies) == "accepted");
  CHECK(on_the_writer == 0);
}

}  // namespace baize::testing
