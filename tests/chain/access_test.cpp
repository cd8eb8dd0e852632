#include <doctest/doctest.h>
#include <nats/nats.h>

#include "gateway/core/office/routes.h"
#include "gateway/sync/wire.h"
#include "tests/chain/chain.h"
#include "tests/gateway/route_paths.h"

namespace baize::testing::outside_in {

TEST_CASE(
    "organisations on one Core are blind to each other, over HTTP, in SQL and at their venues") {
  Chain chain;
  const Venue& ours = chain.add("HQ");
  const Venue& theirs = chain.add("HQ", {}, "Rivals");
  const std::string secret = theirs.add_player("Secret", 900);
  const Client rival = chain.office("owner", "Rivals");
  const std::string tier = rival.post("/api/v1/tiers", R"({"name":"Secret"})").id();
  eventually("Core knows their player",
             [&] { return rival.get("/api/v1/office/players/" + secret).status == 200; });
  chain.check_totals(theirs);
  chain.postgres.run(
      "INSERT INTO baize_core.alarms (store_id, kind, origin, position, message) VALUES (2, "
      "'forked', 1, 1, 'Secret')");
  const std::string mei = ours.add_player("Mei", 100);
  const Client office = chain.office();
  eventually("Core knows our player",
             [&] { return office.get("/api/v1/office/players/" + mei).status == 200; });
  chain.check_totals(ours);

  const Client stranger = chain.workers.front().stranger;
  const std::string token =
      office.post("/api/v1/office/players/" + mei + "/links").data()["token"].json();
  const std::string cookie =
      stranger.post("/api/auth/link", R"({"token":)" + token + "}").headers.at("set-cookie");
  const Client member =
      stranger.with("Cookie", cookie.substr(0, cookie.find(';'))).with("Baize-CSRF", "1");
  const Client auditor = chain.office("auditor");

  for (const gateway::Route& route : core::routes().all()) {
    if (route.access.is_open() || route.path.starts_with("/api/auth/")) continue;
    const bool is_mine = route.path.starts_with("/api/v1/me/");
    const std::string id = contains(route.path, "{venue_id}")    ? theirs.id
                           : contains(route.path, "{player_id}") ? secret
                           : contains(route.path, "{alarm_id}")  ? "1"
                                                                 : tier;
    const std::string path = filled(route.path, id);
    const std::string body = route.path.ends_with("clone") ? object(R"("source_id":"{}")", ours.id)
                             : is_mine && route.method == "POST"
                                 ? object(R"("waitlist_id":"{}")", tier)
                                 : "";
    INFO(route.method, " ", path);
    CHECK(stranger.send(route.method, path).status == 401);
    CHECK((is_mine ? office : member).send(route.method, path, body).status == 403);
    if (route.method != "GET") {
      CHECK(auditor.send(route.method, path, body).status == 403);
      CHECK(member.with("Origin", "http://evil.test").send(route.method, path).outcome() ==
            "403 cross_site_request");
    }
    const Reply reply = (is_mine ? member : office).send(route.method, path, body);
    if (path != route.path) CHECK(reply.status == 404);
    if (path == route.path && route.method == "GET") CHECK(reply.status == 200);
    CHECK_FALSE((contains(reply.body, "Secret") || contains(reply.body, theirs.id)));
  }
  CHECK(ours.owner.get("/api/v1/players/" + secret).status == 404);
  CHECK(ours.link()["peers"].size() == 0);

  chain.postgres.run(R"(CREATE ROLE "b i" LOGIN)");
  CHECK(chain.core({"grant", "nobody here", "--org", "Clubs"}).status == 2);
  CHECK(chain.core({"grant", "b i", "--org", "Clubs"}).status == 0);
  CHECK(chain.postgres.ask("SELECT sum(amount) FROM baize.journal WHERE amount > 0", "b%20i") ==
        "100");
  CHECK(chain.postgres.ask("SELECT organisation FROM baize.venues", "b%20i") == "Clubs");
  CHECK(chain.postgres.ask(
            "SELECT count(*) FROM pg_tables WHERE schemaname = 'baize' AND NOT rowsecurity") ==
        "0");
  CHECK_THROWS_WITH(std::ignore = chain.postgres.ask("TABLE baize_core.events", "b%20i"),
                    doctest::Contains("permission denied"));
}

TEST_CASE(
    "only an enrolled key is heard, nobody else can write as it, and a code in use is refused") {
  Chain chain;
  Venue& lisbon = chain.add("LIS");
  Venue& twin = chain.venues.emplace_back("LIS", Words{});
  twin.nats = chain.broker.url();
  twin.open();
  twin.add_player("Mei", 500);
  twin.wait_for_trouble("not enrolled");

  CHECK(chain.core({"enrol", "--org", "Clubs", "--key", "nonsense+1"}).status == 2);
  CHECK(chain.core({"enrol", "--org", "Rivals", "--key", lisbon.key}).status == 2);
  CHECK(chain.core({"enrol", "--org", "Clubs", "--key", twin.key}).status == 0);
  twin.wait_for_trouble("has this venue's code");
  CHECK(chain.alarms() == "code_taken");
  CHECK(chain.postgres.ask("SELECT count(*) FROM baize_core.events WHERE store_id <> 1") == "0");
  std::ignore = twin.owner.send("PUT", "/api/v1/venue/code", R"({"code":"OPO"})").data();
  chain.check_totals(twin);

  // The other venue seals a shipment as well as it can, and sends it under Lisbon's name.
  const VerifierKey core_key = VerifierKey::parse(chain.core({"key"}).out).value();
  const std::string subject =
      sync::subjects::shipments(sync::handle_of(VerifierKey::parse(lisbon.key).value()));
  const sync::Cipher forger(Signer(twin.data() + "/signing-key"), core_key);
  chain.broker.publish(subject, forger.seal(sync::Shipment{{{5, 1}}, 1}, subject));
  chain.broker.publish(subject, "");
  chain.broker.publish("baize.up.\xff", "x");
  for (const char* garbled : {"baize.core.hello", "baize.core.call.'", "baize.core.other"})
    chain.broker.connection().publish(garbled, "\xff");
  lisbon.add_player("Ana", 700);
  chain.check_totals(lisbon);
  CHECK(chain.postgres.ask("SELECT count(*) FROM baize_core.origins") == "2");

  CHECK(chain.core({"retire", "--key", twin.key}).status == 0);
  twin.wait_for_trouble("not enrolled");

  // Another Core, which has enrolled the venue's public key, is told nothing.
  const Postgres other;
  chain.workers.clear();
  Process({"core", "enrol", "--org", "Thieves", "--key", lisbon.key, "--postgres", other.url()})
      .wait();
  const Worker impostor(chain.broker.url(), other.url());
  lisbon.wait_for_trouble("not the one that these books joined");
  CHECK(other.ask("SELECT count(*) FROM baize.venues") == "0");
  lisbon.stop();
  lisbon.open({"--core-key", Process({"core", "key", "--postgres", other.url()}).wait().out});
  lisbon.wait_for_delivery();
  CHECK(other.ask("SELECT sum(amount) FROM baize.journal WHERE amount > 0") == "700");
}

TEST_CASE("a retired venue's key spends from no wallet, until it is enrolled again") {
  Chain chain;
  const Venue& home = chain.add("LIS");
  const Venue& away = chain.add("OPO");
  const std::string mei = home.add_player("Mei", 5000);
  away.wait_to_know(mei);
  const auto wait_to_be = [&](const std::string& retired) {
    eventually("Lisbon hears of Porto",
               [&] { return home.link()["peers"].each("is_retired").json() == retired; });
  };
  CHECK(chain.core({"retire", "--key", away.key}).status == 0);
  wait_to_be("[true]");
  CHECK(contains(away.sell(mei, 100).outcome(), "home_unreachable"));
  CHECK(chain.core({"enrol", "--org", "Clubs", "--key", away.key}).status == 0);
  wait_to_be("[false]");
  CHECK(away.sell(mei, 100).outcome() == "ok");
}

TEST_CASE("Core answers only to an inbox") {
  Chain chain;
  chain.add("LIS");
  const auto& connection = chain.broker.connection();
  gateway::nats::Listener replies(connection, "*.answer");
  for (const char* subject : {"other.answer", "_INBOX.answer"})
    REQUIRE(natsConnection_PublishRequestString(connection.get(), "baize.core.hello", subject,
                                                "") == NATS_OK);
  const auto first = replies.next(seconds(30));
  REQUIRE(first);
  CHECK(first->subject() == "_INBOX.answer");
}

TEST_CASE("head office signs in by password, on any worker, until it is shut out") {
  Chain chain;
  chain.prepare("LIS");
  const Worker& second = chain.workers.emplace_back(chain.broker.url(), chain.postgres.url());
  const Client stranger = chain.workers.front().stranger;
  CHECK(chain
            .core({"user", "add", "Rita@example.com", "--org", "Clubs", "--role", "manager",
                   "--password-stdin"},
                  "long enough\n")
            .status == 0);
  const auto sign_in = [&](std::string_view password) {
    return stranger.post("/api/auth/login",
                         object(R"("email":"rita@example.com","password":"{}")", password));
  };
  CHECK(sign_in("a wrong one").outcome() == "401 invalid_credentials");
  const std::string cookie = sign_in("long enough").headers.at("set-cookie");
  const Client rita = second.stranger.with("Cookie", cookie.substr(0, cookie.find(';')));
  CHECK(rita.get("/api/auth/me").data()["chain"] == "Clubs");
  CHECK(rita.get("/api/v1/office/venues").data()["awaited"].size() == 1);
  CHECK(rita.post("/api/v1/tiers", R"({"name":"Gold"})").outcome() == "403 cross_site_request");
  CHECK(contains(stranger.get("/api/openapi.json").body, "/api/v1/office/revenue"));

  CHECK(chain.core({"user", "remove", "rita@example.com"}).status == 0);
  CHECK(rita.get("/api/auth/me").status == 401);
  for (int attempt = 0; attempt < 9; ++attempt) CHECK(sign_in("long enough").status == 401);
  CHECK(sign_in("long enough").status == 429);

  const Client token = chain.office("auditor");
  CHECK(chain.core({"revoke", "auditor", "--org", "Clubs"}).status == 0);
  CHECK(token.get("/api/auth/me").status == 401);

  const Finished unreachable =
      Process({"core", "key", "--postgres",
               fmt::format("postgresql://a:hush@127.0.0.1:{}/b", free_port())})
          .wait();
  CHECK(unreachable.status == 3);
  CHECK_FALSE(contains(unreachable.err, "hush"));
  chain.postgres.run("UPDATE baize_core.settings SET version = 99");
  CHECK(contains(chain.core({"key"}).err, "Upgrade Baize"));
}

TEST_CASE(
    "venues and Core reach NATS over TLS with credentials, and a venue needs only its own "
    "subjects") {
  Chain chain;
  chain.workers.clear();
  Venue& venue = chain.prepare("LIS");
  const Scratch files;
  make_certificate(files / "cert", files / "key");
  make_certificate(files / "other", files / "other-key");
  const std::string handle = sync::handle_of(VerifierKey::parse(venue.key).value());
  REQUIRE(Process("/usr/bin/python3",
                  {BAIZE_CHECKOUT "/tests/outside/nats_operator.py", files / "", handle}, "", {})
              .wait()
              .err == "");
  const Broker secure({"--config", files / "server.conf", "--tls", "--tlscert", files / "cert",
                       "--tlskey", files / "key"});
  venue.nats = fmt::format("tls://127.0.0.1:{}", secure.port());
  const auto with = [&](const std::string& authority, const std::string& credentials) {
    return Words{"BAIZE_NATS_CA=" + files / authority,
                 "BAIZE_NATS_CREDENTIALS=" + (credentials.empty() ? "" : files / credentials)};
  };
  chain.workers.emplace_back(venue.nats, chain.postgres.url(), with("cert", "core.creds"));

  venue.open({}, with("other", "venue.creds"));
  venue.wait_for_trouble("cannot connect: SSL Error");
  venue.stop();
  venue.open({}, with("cert", ""));
  venue.wait_for_trouble("cannot connect: Auth");
  venue.stop();
  venue.open({}, with("cert", "venue.creds"));
  venue.add_player("Mei", 500);
  chain.check_totals(venue);
}

}  // namespace baize::testing::outside_in
