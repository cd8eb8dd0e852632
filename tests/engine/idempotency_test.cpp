#include "engine/rules/organisation/rules.h"
#include "tests/support/home_game.h"

namespace baize::testing {
namespace {

using namespace home;

struct Retrying {
  House house{{.span = 500}};
  HomeGame game{house};
  PlayerId ana = game.join("Ana");

  Outcome<Movement> buy(std::int64_t amount, const std::string& key) {
    return house.when(buy_in, {game.id, ana, cents(amount)}, key);
  }

  /// One buy-in for each key; an empty key is none.
  Outcome<std::vector<EntryId>> batch(const Lines& keys, std::optional<std::string> whole = {}) {
    Submission all = house.submission();
    all.is_batch = true;
    all.batch_key = std::move(whole);
    for (const auto& key : keys) {
      all.commands.push_back(House::command(buy_in, {game.id, ana, cents(1)},
                                            key.empty() ? std::nullopt : std::optional(key)));
    }
    return house.submit(std::move(all)).replies.map([](const std::vector<Value>& replies) {
      std::vector<EntryId> ids;
      ids.reserve(replies.size());
      for (const Value& reply : replies) ids.push_back(reply.as<Movement>().id);
      return ids;
    });
  }
};

}  // namespace

TEST_CASE_FIXTURE(Retrying,
                  "a key gets its first reply again, though the thing has changed since") {
  const auto first = accepted(buy(500, "k"));
  house.given(void_buy_in, {game.id, first.id});
  CHECK(buy(500, "k") == first);
  house.start();
  CHECK(buy(500, "k") == first);
  house.crash();
  house.start();
  CHECK(buy(500, "k") == first);
  CHECK(game.view().chips_taken == cents(0));
}

TEST_CASE_FIXTURE(
    Retrying,
    "another request under a used key is a conflict, and another actor's key is their own") {
  const auto first = accepted(buy(500, "k"));
  CHECK(verdict(buy(600, "k")) == "idempotency_conflict");
  CHECK(verdict(house.when(cash_out, {game.id, ana, cents(500)}, "k")) == "idempotency_conflict");
  CHECK(buy(500, "k") == first);
  house.actor = ActorId{7};
  CHECK(accepted(buy(500, "k")).id != first.id);
  house.venue = house.given(organisation::open_venue, {"Annex", "AX", "UTC"}).id;
  CHECK(verdict(buy(500, "k")) == "idempotency_conflict");
}

TEST_CASE_FIXTURE(Retrying, "a refusal is remembered, and so is a command that changed nothing") {
  const auto entry = game.buy(ana, 100);
  house.given(correct_buy_in, {game.id, entry, cents(100)}, "no change");
  game.count(ana, 0);
  const auto refusal = buy(900, "late").error();
  house.given(undo_cash_out, {game.id, ana});
  house.given(correct_buy_in, {game.id, entry, cents(200)});

  CHECK(buy(900, "late").error() == refusal);
  house.given(correct_buy_in, {game.id, entry, cents(100)}, "no change");
  CHECK(game.view().chips_taken == cents(200));
}

TEST_CASE_FIXTURE(Retrying, "a dry run and a malformed request leave their key unused") {
  Submission trial = house.submission();
  trial.commands.push_back(House::command(buy_in, {game.id, ana, cents(1)}, "k"));
  trial.dry_run = true;
  accepted(house.submit(std::move(trial)).replies);
  CHECK(verdict(house.when(add_player, {game.id}, "k")) == "invalid_request");
  CHECK(verdict(buy(500, "k")) == "accepted");
}

TEST_CASE_FIXTURE(Retrying,
                  "a command's key works in a batch and out of one, and a batch has its own") {
  const auto alone = accepted(buy(1, "a")).id;
  const auto ids = accepted(batch({"a", "b", "", "b"}, "whole"));
  CHECK(ids[0] == alone);
  CHECK(ids[3] == ids[1]);
  CHECK(accepted(buy(1, "b")).id == ids[1]);
  house.start();
  CHECK(batch({"a", "b", "", "b"}, "whole") == ids);
  CHECK(verdict(batch({"a", "b", ""}, "whole")) == "idempotency_conflict");
  CHECK(verdict(batch({"a", "c", "", "b"}, "whole")) == "idempotency_conflict");
  CHECK(game.view().chips_taken == cents(3));
}

TEST_CASE_FIXTURE(Retrying, "a batch's key is not also one of its commands'") {
  CHECK(verdict(batch({"k"}, "k")) == "idempotency_conflict");
  CHECK(game.view().chips_taken == cents(0));
}

TEST_CASE_FIXTURE(Retrying,
                  "a refused batch stays refused under its key, and uses up none of those inside") {
  game.count(ana, 0);
  CHECK(verdict(batch({"a"}, "whole")) == "player_cashed_out");
  house.given(undo_cash_out, {game.id, ana});
  CHECK(batch({"a"}, "whole").error().details.index == 0);
  CHECK(verdict(buy(1, "a")) == "accepted");
}

TEST_CASE_FIXTURE(Retrying, "keys are found in every snapshot") {
  std::vector<Lines> keys(6);
  std::vector<std::vector<EntryId>> first;
  for (std::size_t round = 0; round < keys.size(); ++round) {
    for (int count = 0; count < 400; ++count)
      keys[round].push_back(std::to_string((round * 400) + count));
    first.push_back(accepted(batch(keys[round])));
  }
  for (const bool restarted : {false, true}) {
    if (restarted) house.start();
    for (std::size_t round = 0; round < keys.size(); ++round)
      CHECK(batch(keys[round]) == first[round]);
  }
  CHECK(game.view().chips_taken == cents(2400));
}

}  // namespace baize::testing
