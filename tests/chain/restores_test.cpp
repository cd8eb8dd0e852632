#include <doctest/doctest.h>

#include <filesystem>

#include "tests/chain/chain.h"

namespace baize::testing::outside_in {
namespace {

/// From its latest backup, in place of its data directory, which is kept as `old`.
void restore(Venue& venue) {
  std::filesystem::rename(venue.data(), venue.path("old"));
  venue.ask({"restore", "--from", venue.path("backups")});
}

void back_up(const Venue& venue) { venue.ask({"backup", "--to", venue.path("backups")}); }

}  // namespace

TEST_CASE(
    "a restored venue goes on from its fork, and the wallets that its lost events touched are "
    "frozen") {
  Chain chain;
  Venue& lisbon = chain.add("LIS");
  Venue& porto = chain.add("OPO");
  const std::string mei = lisbon.add_player("Mei", 5000);
  const std::string ana = lisbon.add_player("Ana", 5000);
  porto.wait_to_know(mei);
  eventually("Lisbon knows Porto", [&] { return lisbon.link()["peers"].size() == 1; });
  back_up(lisbon);

  std::ignore = lisbon.sell(mei, 1500).data();
  std::ignore = porto.sell(mei, 1000).data();
  const std::string late = lisbon.add_player("Late");
  porto.wait_to_know(late);
  lisbon.wait_for_delivery();
  const std::string before = chain.postgres.ask(
      "SELECT md5(string_agg(xmin::text, '')) FROM baize_core.events WHERE position < 5");
  lisbon.stop();
  restore(lisbon);

  // Until Core has said which wallets to doubt, it doubts them all.
  lisbon.line->set(Tap::State::cut);
  lisbon.open();
  CHECK(lisbon.sell(ana, 100).outcome() == "409 wallet_frozen");
  CHECK(lisbon.sell(ana, 100, "cash").outcome() == "ok");
  lisbon.line->set(Tap::State::open);
  lisbon.wait_for_delivery();
  CHECK(lisbon.sell(ana, 100).outcome() == "ok");
  CHECK(lisbon.sell(mei, 100).outcome() == "409 wallet_frozen");
  CHECK(lisbon.player(late)["name"] == "Late");
  CHECK(chain.alarms() == "restored");
  CHECK(chain.postgres.ask(
            "SELECT md5(string_agg(xmin::text, '')) FROM baize_core.events WHERE position < 5") ==
        before);

  const Client office = chain.office();
  const Json apart = office.get("/api/v1/office/venues/" + lisbon.id + "/set-apart").data();
  CHECK(contains(apart["events"].each("event").each("text").json(),
                 "Mei paid 15.00 from their wallet"));
  CHECK(apart["wallets"].json() ==
        "[" + object(R"("player_id":"{}","name":"Mei","difference":-1500)", mei) + "]");

  // Porto tells it again of what she spent there. A manager enters the rest.
  eventually("Porto's capture is back", [&] { return lisbon.wallet(mei)["base"] == 4000; });
  CHECK(porto.sell(mei, 100).outcome() == "409 wallet_frozen");
  std::ignore =
      lisbon.owner
          .post("/api/v1/wallets/" + mei + "/thaw", R"({"adjustment":-1500,"reason":"Tea"})")
          .data();
  CHECK(porto.sell(mei, 2501).outcome() == "409 insufficient_funds field=amount limit=2500");
  chain.check_totals(lisbon);

  const std::string alarm = office.get("/api/v1/office/alarms").data()["alarms"][0]["id"].json();
  CHECK(chain.core({"status", "--org", "Clubs"}).status == 1);
  CHECK(office.send("DELETE", "/api/v1/office/alarms/" + alarm).data()["alarms"].size() == 0);
  CHECK(chain.core({"status", "--org", "Clubs", "--json"}).json()["venues"].size() == 2);

  // The old machine comes back, having sold something meanwhile.
  Venue& old = chain.venues.emplace_back("OLD", Words{});
  std::filesystem::remove_all(old.data());
  std::filesystem::rename(lisbon.path("old"), old.data());
  old.nats = Broker::url_at(old.line.emplace(chain.broker.port()).port());
  old.line->set(Tap::State::cut);
  old.open();
  std::ignore = old.sell(ana, 300).data();
  old.line->set(Tap::State::open);
  eventually("what it sold is set apart",
             [&] { return lisbon.wallet(ana)["is_frozen"].json() == "true"; });
  CHECK(old.link()["standing"] == "superseded");
  CHECK(old.sell(ana, 300).outcome() == "409 wallet_frozen");
  CHECK(chain.alarms() == "superseded_still_running");
  chain.check_totals(lisbon);
}

TEST_CASE(
    "a wallet that a restored venue forgot it had drawn on is frozen at its home, and the debt can "
    "be put right") {
  Chain chain;
  Venue& home = chain.add("LIS");
  Venue& away = chain.add("OPO");
  const std::string mei = home.add_player("Mei", 5000);
  away.wait_to_know(mei);
  eventually("Lisbon knows Porto", [&] { return home.link()["peers"].size() == 1; });
  back_up(away);
  std::ignore = away.sell(mei, 1200).data();
  eventually("the capture is home",
             [&] { return home.owner.get("/api/v1/roaming").data()["holds"].size() == 0; });
  away.wait_for_delivery();
  away.stop();
  restore(away);
  away.open();

  eventually("her wallet is frozen",
             [&] { return home.wallet(mei)["is_frozen"].json() == "true"; });
  const Client office = chain.office();
  const auto debt = [&] {
    for (const Venue& venue : chain.venues) chain.check_totals(venue);
    const Json between = office.get("/api/v1/office/reconciliation").data()["debts"][0];
    return between["by_creditor"].json() + " " + between["by_debtor"].json();
  };
  CHECK(debt() == "0 1200");
  std::ignore = away.owner
                    .post("/api/v1/roaming/adjustments",
                          object(R"("peer_id":"{}","amount":1200,"reason":"Tea")", home.id))
                    .data();
  CHECK(debt() == "1200 1200");
  CHECK(away.run({"reconcile"}).status == 0);
}

TEST_CASE("neither a lost merge nor a lost thaw is offered as an adjustment") {
  Chain chain;
  Venue& venue = chain.add("LIS");
  const std::string mei = venue.add_player("Mei");
  const std::string twin = venue.add_player("Mei Ling", 4000);
  back_up(venue);
  std::ignore =
      venue.owner.post("/api/v1/players/" + mei + "/merge", object(R"("duplicate_id":"{}")", twin))
          .data();
  venue.top_up(mei, 2000);
  for (int restores = 0; restores < 2; ++restores) {
    eventually("Core has the merge", [&] {
      return chain.postgres.ask("SELECT count(merged_into) FROM baize_core.directory") == "1";
    });
    venue.wait_for_delivery();
    venue.stop();
    std::filesystem::remove_all(venue.path("old"));
    restore(venue);
    venue.open();
    eventually("it is in step", [&] {
      return venue.link()["standing"] == "in_step" && venue.wallet(mei)["base"] == 4000 &&
             venue.owner.get("/api/v1/roaming").data()["frozen"].size() == 2;
    });
    CHECK(venue.owner.get("/api/v1/roaming").data()["frozen"].each("difference").json() ==
          "[2000,0]");
    std::ignore =
        venue.owner
            .post("/api/v1/wallets/" + mei + "/thaw", R"({"adjustment":2000,"reason":"Lost"})")
            .data();
  }
  chain.check_totals(venue);
}

TEST_CASE(
    "a venue that was put back from a copy raises an alarm and is never merged, until it is "
    "restored") {
  namespace fs = std::filesystem;
  Chain chain;
  Venue& venue = chain.add("LIS");
  const std::string mei = venue.add_player("Mei", 5000);
  venue.stop();
  fs::copy(venue.data(), venue.path("copy"), fs::copy_options::recursive);
  venue.open();
  for (int sale = 0; sale < 3; ++sale) std::ignore = venue.sell(mei, 1000).data();
  venue.wait_for_delivery();
  const std::string journal = chain.journal_of(venue);

  venue.stop();
  fs::remove_all(venue.data());
  fs::rename(venue.path("copy"), venue.data());
  venue.open();
  venue.wait_for_trouble("put back from a copy");
  eventually("the roll-back is an alarm", [&] { return chain.alarms() == "rolled_back"; });
  CHECK(venue.sell(mei, 100).outcome() == "409 wallet_frozen");
  CHECK(contains(venue.ask({"status"}), "nothing is reaching Core"));

  for (int sale = 0; sale < 9; ++sale) std::ignore = venue.sell(mei, 70, "cash").data();
  eventually("the fork is an alarm", [&] { return chain.alarms() == "forked rolled_back"; });
  CHECK(chain.journal_of(venue) == journal);

  back_up(venue);
  venue.stop();
  restore(venue);
  venue.open();
  chain.check_totals(venue);
  CHECK(venue.owner.get("/api/v1/roaming").data()["frozen"][0]["difference"] == -3000);
  CHECK(chain.postgres.ask("SELECT count(*) FROM baize_core.events JOIN baize_core.set_apart USING "
                           "(origin, position)") == "0");
  CHECK(chain.core({"rebuild"}).status == 0);
  chain.check_totals(venue);
}

}  // namespace baize::testing::outside_in
