#include <doctest/doctest.h>

#include "engine/catalogue.h"
#include "events/flat.h"
#include "tests/chain/chain.h"

namespace baize::testing::outside_in {
namespace {

std::string all_tables(const Chain& chain) {
  std::string all;
  for (const char* table : {"journal", "daily_totals", "sessions", "rake", "invoices", "tenders",
                            "closes", "close_totals"})
    all += chain.postgres.ask(fmt::format("SELECT '{0}', count(*), md5(string_agg(t::text, '' "
                                          "ORDER BY t::text)) FROM baize.{0} t",
                                          table)) +
           "\n";
  return all;
}

Client at_evening(const Venue& venue, int day) {
  return venue.owner.with("Baize-Time", fmt::format("2026-03-{:02}T20:00:00Z", day));
}

}  // namespace

TEST_CASE("Core's tables say what the venue's books do, and can be made again from its events") {
  Chain chain;
  Venue& venue = chain.prepare("LIS");
  venue.ask({"demo"});
  venue.open();
  const std::string mei = venue.add_player("Mei Quartermaine", 900);
  chain.check_totals(venue);
  CHECK(chain.alarms() == "");

  const auto sql = [&](const std::string& query) { return chain.postgres.ask(query); };
  const auto ledger = [&](std::string_view name) {
    return sql(fmt::format("SELECT -sum(amount) FROM baize.journal WHERE ledger = '{}'", name));
  };
  CHECK(ledger("cash:rake") != "-");
  CHECK(sql("SELECT sum(rake) FROM baize.rake") == ledger("cash:rake"));
  CHECK(sql("SELECT -sum(amount) FROM baize.daily_totals WHERE ledger = 'invoice:sales'") ==
        ledger("invoice:sales"));
  CHECK(sql("SELECT sum(amount) FROM baize.tenders") ==
        sql("SELECT sum(paid - refunded) FROM baize.invoices"));
  const auto count = [&](const std::string& kind) {
    return std::to_string(
        venue.owner.get("/api/v1/events?limit=1000&kind=" + kind).data()["events"].size());
  };
  CHECK(sql("SELECT count(*) FROM baize.sessions WHERE kind = 'cash'") == count("cash.player_sat"));
  CHECK(sql("SELECT count(*) FROM baize.sessions WHERE kind = 'hall'") ==
        count("hall.session_started"));
  CHECK(sql("SELECT count(*) FROM baize.invoices WHERE receipt_number LIKE 'OR__LIS%'") ==
        count("invoice.invoice_paid"));
  CHECK(
      sql("SELECT count(*) > 0 FROM baize.sessions WHERE kind = 'tournament' AND bought_in > 0") ==
      "true");

  // Who waited, and who was away from their seat, stays at the venue.
  CHECK(count("waitlist.player_listed") != "0");
  CHECK(sql("SELECT count(*) FROM baize_core.events") == venue.link()["position"].json());
  for (const pg::Row& row : pg::Connection(chain.postgres.url())
                                .run("SELECT bytes FROM baize_core.events WHERE leaf IS NULL")) {
    const Type& kind = *catalogue().event(decode<Envelope>(row["bytes"].view()).kind);
    REQUIRE_MESSAGE(
        (kind.area != "waitlist" && kind.name != "SeatHeld" && kind.name != "PlayerAway"),
        kind.name);
  }

  const Client office = chain.office();
  eventually("Core knows Mei", [&] {
    return office.get("/api/v1/office/players?q=quarter+ME").data()["players"].size() == 1;
  });
  CHECK_FALSE(contains(venue.line->overheard(), "Quartermaine"));
  CHECK_FALSE(chain.postgres.has_on_disk("Quartermaine"));
  CHECK(chain.postgres.has_on_disk("Club LIS"));

  const std::string tables = all_tables(chain);
  chain.postgres.run(
      "UPDATE baize.rake SET rake = 0; DELETE FROM baize.journal WHERE position % 2 = 0");
  CHECK(chain.core({"rebuild"}).status == 0);
  CHECK(all_tables(chain) == tables);
  std::ignore = venue.sell(mei, 400).data();
  chain.check_totals(venue);

  chain.postgres.run("UPDATE baize_core.events SET bytes = bytes || 'x' WHERE position = 2");
  const Finished tampered = chain.core({"rebuild", "--org", "Clubs"});
  CHECK(tampered.status == 1);
  CHECK(contains(tampered.out, "are not those that it signed"));
}

TEST_CASE(
    "a venue that is cut off for a week trades as usual, and head office then sees every day of "
    "it") {
  Chain chain;
  Venue& lisbon = chain.add("LIS", {"--manual-clock"});
  Venue& tokyo = chain.add("TYO", {"--manual-clock", "--currency", "JPY"});
  const Client office = chain.office("auditor");
  const auto trade = [](Venue& venue, int day, const std::string& player, std::int64_t amount) {
    std::ignore = at_evening(venue, day).get("/api/v1/clock").data();
    std::ignore = venue.sell(player, amount, "card").data();
  };
  const std::string mei = lisbon.add_player("Mei");
  tokyo.wait_to_know(mei);
  for (const int day : {1, 2, 3}) trade(lisbon, day, mei, 1000);
  trade(tokyo, 9, mei, 500);
  lisbon.wait_for_delivery();

  lisbon.line->set(Tap::State::cut);
  for (int day = 8; day <= 15; ++day) trade(lisbon, day, mei, 1500);
  eventually("Lisbon is offline", [&] {
    return office.get("/api/v1/office/venues").data()["venues"].each("is_online").json() ==
           "[false,true]";
  });
  CHECK(office.get("/api/v1/office/venues").data()["venues"][0]["lag_seconds"].number() > 0);
  lisbon.line->set(Tap::State::open);
  chain.check_totals(lisbon);
  chain.check_totals(tokyo);

  const Json seen = office.get("/api/v1/office/venues").data()["venues"][0];
  CHECK(seen["last_closed_day"] == "2026-03-14");
  CHECK(lisbon.run({"verify", "--checkpoint", "-"}, seen["checkpoint"].text()).status == 0);

  const std::string week = "?from=2026-03-08&to=2026-03-14";
  const Json revenue = office.get("/api/v1/office/revenue" + week).data();
  const auto figures = [](const Json& row, const Words& fields) {
    std::string line;
    for (const std::string& field : fields) line += row[field].json() + " ";
    return line;
  };
  const Words fields{"currency",        "revenue",       "days",
                     "earlier_revenue", "like_for_like", "earlier_like_for_like",
                     "growth"};
  CHECK(figures(revenue["rows"][0], fields) == R"("EUR" 10500 7 3000 4500 3000 0.5 )");
  CHECK(figures(revenue["rows"][1], fields) == R"("JPY" 500 1 0 0 0 null )");
  CHECK(revenue["totals"].each("revenue").json() == "[10500,500]");
  const std::string csv = office.get("/api/v1/office/revenue" + week + "&format=csv").body;
  CHECK(contains(csv, R"("EUR",105.00,)"));
  CHECK(contains(csv, R"("JPY",500,)"));
  CHECK(office.get("/api/v1/office/revenue?from=2020-01-01&to=2026-01-01").outcome() ==
        "409 limit_reached field=days limit=366");

  std::string history = "/api/v1/office/players/" + mei + "?limit=5";
  CHECK(office.get(history).data()["venues"].each("invoiced").json() == "[15000,500]");
  std::size_t visits = 0;
  for (Json page = office.get(history).data();;
       page = office.get(history + "&before=" + page["next"].text()).data()) {
    visits += page["visits"].size();
    if (page["next"].is_null()) break;
  }
  CHECK(visits == 12);

  const auto agreement = [&] {
    return office.get("/api/v1/office/reconciliation" + week).data()["rows"].each("agrees").json();
  };
  CHECK(agreement() == "[true,true,true,true,true,true,true]");
  chain.postgres.run(
      "UPDATE baize.journal SET amount = amount + 1 WHERE booking_day = '2026-03-13' AND ledger = "
      "'till:card'");
  CHECK(agreement() == "[true,false,true,true,true,true,true]");
  CHECK(chain.alarms() == "");
}

TEST_CASE("a Core whose database went back in time is sent the rest again") {
  Chain chain;
  Venue& venue = chain.add("LIS");
  chain.postgres.run("CREATE SCHEMA kept; CREATE TABLE kept.origins AS TABLE baize_core.origins");
  const std::string mei = venue.add_player("Mei", 700);
  const Client office = chain.office();
  const auto knows_mei = [&] { return office.get("/api/v1/office/players/" + mei).status == 200; };
  eventually("Core knows Mei", knows_mei);
  venue.wait_for_delivery();

  chain.postgres.run(R"(
    DELETE FROM baize_core.origins; INSERT INTO baize_core.origins TABLE kept.origins;
    DELETE FROM baize_core.events WHERE position > (SELECT position FROM kept.origins);
    DELETE FROM baize.journal; DELETE FROM baize.daily_totals;
    DELETE FROM baize_core.directory WHERE handles <> '{}'; UPDATE baize_core.stores SET offered = 0)");
  eventually("Core knows Mei again", knows_mei);
  eventually("Core has her top-up again",
             [&] { return chain.journal_of(venue) == venue.balances(); });
  CHECK(chain.alarms() == "");
}

}  // namespace baize::testing::outside_in
