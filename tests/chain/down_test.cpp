#include <doctest/doctest.h>

#include "tests/chain/chain.h"

namespace baize::testing::outside_in {
namespace {

Json named(const Json& list, std::string_view name) {
  for (const Json& item : list.items()) {
    if (item["name"] == name) return item;
  }
  return {};
}

Client signed_in_by(const Client& stranger, const Json& link) {
  const Reply reply = stranger.post("/api/auth/link", R"({"token":)" + link["token"].json() + "}");
  const std::string cookie = reply.headers.at("set-cookie");
  return stranger.with("Cookie", cookie.substr(0, cookie.find(';'))).with("Baize-CSRF", "1");
}

}  // namespace

TEST_CASE(
    "what head office sets reaches every venue as its own events, and a venue's game type goes "
    "up") {
  Chain chain;
  Venue& lisbon = chain.add("LIS");
  Venue& porto = chain.add("OPO");
  const Client office = chain.office("manager");
  const auto game_at = [](const Client& client, std::string_view name) {
    return named(client.get("/api/v1/cash/game-types").data()["game_types"], name);
  };

  const std::string tariff = R"({"name":"Evenings","hourly_rate":1800})";
  const std::string id = office.keyed("once").post("/api/v1/hall/tariffs", tariff).id();
  CHECK(office.keyed("once").post("/api/v1/hall/tariffs", tariff).id() == id);
  CHECK(office.post("/api/v1/hall/tariffs?dry_run=true", tariff).status == 200);
  CHECK(
      office.post("/api/v1/tiers", R"({"name":"Odd","discount":{"rate":0.1,"amount":5}})").status ==
      400);
  const std::string gold =
      office.post("/api/v1/tiers", R"({"name":"Gold","discount":{"rate":0.1}})").id();
  std::ignore =
      office
          .post("/api/v1/campaigns", R"({"name":"Spring","code":"SPRING","discount":{"rate":0.2}})")
          .data();
  CHECK(
      office
          .post("/api/v1/campaigns", R"({"name":"Again","code":"spring","discount":{"rate":0.2}})")
          .outcome() == "409 code_taken");
  eventually("Porto has the campaign",
             [&] { return porto.owner.get("/api/v1/campaigns").data()["campaigns"].size() == 1; });
  CHECK(porto.owner.get("/api/v1/hall/tariffs").data()["tariffs"].each("id").json() ==
        "[\"" + id + "\"]");
  CHECK(porto.owner.send("PUT", "/api/v1/hall/tariffs/" + id, R"({"hourly_rate":1})").outcome() ==
        "409 set_by_head_office");
  CHECK(porto.owner.get("/api/v1/events?kind=offers.tier_saved").data()["events"][0]["actor"] ==
        "Head office");

  const std::string second =
      porto.owner.post("/api/v1/venues", R"({"name":"Gaia","code":"GAI","zone":"UTC"})").id();
  eventually("a later venue has the tariff too", [&] {
    return porto.owner.with("Baize-Venue", second)
               .get("/api/v1/hall/tariffs")
               .data()["tariffs"]
               .size() == 1;
  });

  const std::string mei =
      porto.owner.post("/api/v1/players", object(R"("name":"Mei","tier_id":"{}")", gold)).id();
  const std::string game =
      porto.owner
          .post(
              "/api/v1/cash/game-types",
              R"({"name":"Big O","short_name":"BO","variant":"omaha","betting":"pot_limit","max_players":8})")
          .id();
  eventually("Lisbon has Porto's game", [&] { return !game_at(lisbon.owner, "Big O").is_null(); });
  CHECK(lisbon.player(mei)["tier_id"] == gold);

  // Head office's change stands, though the venue's came later.
  porto.line->set(Tap::State::cut);
  std::ignore =
      office.send("PUT", "/api/v1/cash/game-types/" + game, R"({"max_players":7})").data();
  std::ignore =
      porto.owner.send("PUT", "/api/v1/cash/game-types/" + game, R"({"max_players":6})").data();
  porto.line->set(Tap::State::open);
  for (const Client& client : {porto.owner, lisbon.owner, office})
    eventually("head office's change stands",
               [&] { return game_at(client, "Big O")["max_players"] == 7; });
}

TEST_CASE("a new venue is set up as a copy of another") {
  Chain chain;
  Venue& lisbon = chain.prepare("LIS");
  lisbon.ask({"demo"});
  lisbon.open();
  lisbon.wait_for_delivery();
  const Venue& porto = chain.add("OPO");
  CHECK(contains(chain.core({"clone", "--org", "Clubs", "--from", "OPO", "--to", "LIS"}).err,
                 "no tables yet"));
  CHECK(chain.core({"clone", "--org", "Clubs", "--from", "LIS", "--to", "OPO"}).status == 0);

  const auto set_up = [](const Venue& venue) {
    const auto list = [&](const std::string& path, std::string_view name, std::string_view field) {
      return venue.owner.get("/api/v1/" + path).data()[name].each(field).json();
    };
    return list("hall/tables", "tables", "name") + list("cash/tables", "tables", "table_number") +
           list("hall/tariffs", "tariffs", "hourly_rate") +
           list("hall/tariffs", "packages", "name") + list("items", "items", "price") +
           list("tiers", "tiers", "name") +
           list("cash/rake-structures", "rake_structures", "name") +
           venue.owner.get("/api/v1/settings").data()["tax_rate"].json();
  };
  eventually("Porto has tables",
             [&] { return porto.owner.get("/api/v1/hall/tables").data()["tables"].size() > 0; });
  CHECK(set_up(porto) == set_up(lisbon));
  const std::string table = porto.owner.get("/api/v1/hall/tables").data()["tables"][0]["id"].text();
  CHECK(porto.owner.post("/api/v1/hall/tables/" + table + "/start").outcome() == "ok");
  CHECK(porto.run({"reconcile"}).status == 0);
}

TEST_CASE(
    "an erasure anywhere reaches everywhere, beats a later change, and is pending until all "
    "confirm") {
  Chain chain;
  Venue& lisbon = chain.add("LIS");
  Venue& porto = chain.add("OPO");
  Venue& faro = chain.add("FAO");
  const Client office = chain.office();
  const std::string mei = lisbon.add_player("Mei", 500);
  porto.wait_to_know(mei);
  faro.wait_to_know(mei);
  const auto awaited = [&] {
    const Json erasures = office.get("/api/v1/office/erasures").data()["erasures"];
    return erasures.size() == 0 ? "" : erasures[0]["awaited"].json();
  };

  faro.line->set(Tap::State::cut);
  std::ignore =
      porto.owner.post("/api/v1/players/" + mei + "/erase", R"({"reason":"Asked"})").data();
  eventually("two venues are awaited", [&] {
    return awaited() ==
           R"([{"venue":"FAO","code":null},{"venue":"LIS","code":"player_has_balance"}])";
  });
  CHECK(lisbon.link()["postponed"][0]["label"] == "Mei");
  std::ignore = faro.owner.send("PUT", "/api/v1/players/" + mei, R"({"name":"Mei Again"})").data();
  faro.line->set(Tap::State::open);
  std::ignore = lisbon.owner
                    .post("/api/v1/wallets/" + mei + "/withdrawals",
                          R"({"amount":500,"method":"cash","reason":"Leaving"})")
                    .data();

  eventually("nobody is awaited", [&] { return awaited() == "[]"; });
  for (const Venue& venue : chain.venues) CHECK(venue.player(mei)["name"] == "Erased Member");
  CHECK(office.get("/api/v1/office/players/" + mei).data()["player"]["name"] == "Erased Member");
  CHECK(office.get("/api/v1/office/players?q=mei").data()["players"].size() == 0);
  CHECK(chain.add("NEW").owner.get("/api/v1/players/" + mei).status == 404);

  const std::string ana = faro.add_player("Ana");
  lisbon.wait_to_know(ana);
  CHECK(office.post("/api/v1/office/players/" + ana + "/erase").data()["is_pending"].json() ==
        "true");
  eventually("head office's erasure arrives",
             [&] { return faro.player(ana)["name"] == "Erased Member"; });
}

TEST_CASE(
    "a wallet is spent at another venue while its home answers, and never while it does not") {
  Chain chain;
  Venue& home = chain.add("LIS");
  Venue& away = chain.add("OPO");
  const std::string mei = home.add_player("Mei", 5000);
  away.wait_to_know(mei);
  eventually("Lisbon knows Porto", [&] { return home.link()["peers"].size() == 1; });
  const auto owed = [](const Venue& venue) {
    return venue.owner.get("/api/v1/roaming").data()["debts"].each("balance").json();
  };

  CHECK(away.sell(mei, 5000, "wallet", "?dry_run=true").outcome() == "ok");
  CHECK(away.sell(mei, 5001).outcome() == "409 insufficient_funds field=amount limit=5000");
  const Reply paid = away.sell(mei, 1200);
  CHECK(contains(paid.data()["receipt_number"].text(), "OPO"));
  CHECK(away.owner.get("/api/v1/wallets/" + mei + "/home").data()["base"] == 3800);

  // Wallets need NATS, and not Core.
  chain.workers.clear();
  const std::string table = away.owner.post("/api/v1/cash/tables", R"({"table_number":1})").id();
  std::ignore =
      away.owner
          .post(
              "/api/v1/cash/tables/" + table + "/open",
              R"({"game_type_id":"0000000000001","small_blind":100,"big_blind":200,"min_buyin":1000})")
          .data();
  CHECK(away.owner
            .post("/api/v1/cash/tables/" + table + "/seats/1/sit",
                  object(R"("player_id":"{}","buyin":2000,"tender":"wallet")", mei))
            .outcome() == "ok");
  away.top_up(mei, 700);
  eventually("the top-up is home", [&] { return home.wallet(mei)["base"] == 2500; });
  CHECK(owed(home) == "[-2500]");
  chain.workers.emplace_back(chain.broker.url(), chain.postgres.url());

  // The request arrives only after the till has given up on it.
  home.line->set(Tap::State::stalled);
  const Reply refused = away.sell(mei, 900);
  CHECK(refused.outcome() == "503 home_unreachable");
  CHECK(contains(refused.body, "Take another tender"));
  CHECK(away.sell(mei, 900, "cash").outcome() == "ok");
  home.line->set(Tap::State::open);
  eventually("the void is home", [&] {
    return home.owner.get("/api/v1/events?kind=roaming.hold_released").data()["events"].size() == 2;
  });
  CHECK(home.wallet(mei)["base"] == 2500);
  CHECK(owed(away) == "[2500]");

  chain.check_totals(home);
  chain.check_totals(away);
  CHECK(
      chain.office().get("/api/v1/office/reconciliation").data()["debts"].json() ==
      R"([{"creditor":"OPO","debtor":"LIS","currency":"EUR","by_creditor":2500,"by_debtor":2500}])");
}

TEST_CASE("a player at home joins a list through Core, and is told when the venue is offline") {
  Chain chain;
  Venue& lisbon = chain.add("LIS");
  Venue& porto = chain.add("OPO");
  const std::string list =
      porto.owner
          .post("/api/v1/cash/waitlists",
                R"({"game_type_id":"0000000000001","small_blind":100,"big_blind":200})")
          .id();
  const std::string mei = lisbon.add_player("Mei Ling");
  porto.wait_to_know(mei);

  const Json link = lisbon.phone_of(mei, lisbon.owner).post("/api/v1/me/core-link").data();
  const Client phone = signed_in_by(chain.workers.front().stranger, link);
  CHECK(phone.post("/api/auth/link", R"({"token":)" + link["token"].json() + "}").status == 401);
  CHECK(phone.get("/api/auth/me").data()["name"] == "Mei Ling");
  CHECK(phone.get("/api/v1/me/venues").data()["venues"].each("is_online").json() == "[true,true]");

  const std::string at_porto = "/api/v1/me/venues/" + porto.id;
  const std::string which = object(R"("waitlist_id":"{}")", list);
  const auto waiting = [&] {
    return porto.owner.get("/api/v1/cash/waitlists").data()["waitlists"][0]["entries"].size();
  };
  CHECK(phone.post(at_porto + "/waitlist/join", which).data()["places"][0]["position"] == 1);
  CHECK(phone.post(at_porto + "/waitlist/join", which).outcome() == "409 already_waiting");
  CHECK(phone.get(at_porto + "/lobby").data()["lobby"]["games"][0]["waiting"][0]["name"] ==
        "Mei L.");
  CHECK(waiting() == 1);
  CHECK(phone.post(at_porto + "/waitlist/leave", which).data()["places"].size() == 0);

  // Once she has been told that it is offline, the request must not take effect after all.
  porto.line->set(Tap::State::stalled);
  CHECK(phone.post(at_porto + "/waitlist/join", which).outcome() == "503 venue_offline");
  porto.line->set(Tap::State::open);
  eventually("Porto is back", [&] { return phone.get(at_porto + "/lobby").status == 200; });
  CHECK(waiting() == 0);

  std::ignore =
      lisbon.owner.post("/api/v1/players/" + mei + "/erase", R"({"reason":"Asked"})").data();
  eventually("her sign-in has gone", [&] { return phone.get("/api/auth/me").status == 401; });
}

}  // namespace baize::testing::outside_in
