#include "tests/chain/chain.h"

#include <doctest/doctest.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <csignal>
#include <set>

#include "events/text.h"

namespace baize::testing::outside_in {
namespace {

Words plus(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

}  // namespace

void eventually(const std::string& what, const std::function<bool()>& holds) {
  for (int tries = 0; !holds(); ++tries) {
    if (tries == 1500) throw std::runtime_error("gave up waiting until " + what);
    usleep(40'000);
  }
}

Venue::Venue(const std::string& its_code, const Words& init_flags)
    : House(plus({"--code", its_code, "--name", "Club " + its_code}, init_flags)), code(its_code) {}

void Venue::open(const Words& flags, const Words& environment) {
  serve(plus({"--sync", nats}, flags), environment);
  owner = owner.headers.empty() ? as("owner") : rejoin(owner);
  id = owner.get("/api/v1/organisation").data()["venues"][0]["id"].text();
}

void Venue::kill() {
  signal(SIGKILL);
  wait();
}

void Venue::wait_for_trouble(std::string_view words) const {
  eventually(code + " says " + std::string(words),
             [&] { return contains(link()["trouble"].json(), words); });
}

void Venue::wait_for_delivery() const {
  eventually("Core has all of " + code, [&] {
    const Json now = link();
    return now["delivered"] == now["position"] && now["trouble"].is_null() &&
           now["standing"] == "in_step" && !now["organisation"].is_null();
  });
}

void Venue::wait_to_know(const std::string& player) const {
  eventually(code + " knows the player",
             [&] { return owner.get("/api/v1/players/" + player).status == 200; });
}

std::string Venue::add_player(const std::string& name, std::int64_t credit) const {
  const std::string player = owner.post("/api/v1/players", object(R"("name":"{}")", name)).id();
  if (credit > 0) top_up(player, credit);
  return player;
}

void Venue::top_up(const std::string& who, std::int64_t amount) const {
  std::ignore = owner
                    .post("/api/v1/wallets/" + who + "/deposits",
                          object(R"("amount":{},"method":"cash")", amount))
                    .data();
}

Reply Venue::sell(const std::string& who, std::int64_t amount, std::string_view method,
                  std::string_view query) const {
  const std::string bill =
      owner
          .post("/api/v1/invoices",
                object(R"("player_id":"{}","lines":[{{"description":"Tea","unit_price":{}}}])", who,
                       amount))
          .id();
  return owner.post(fmt::format("/api/v1/invoices/{}/payments{}", bill, query),
                    object(R"("tenders":[{{"method":"{}","amount":{}}}])", method, amount));
}

std::string Venue::balances() const {
  std::set<std::string> lines;
  for (const Json& account :
       owner.get("/api/v1/journal/balances?limit=10000").data()["accounts"].items()) {
    if (account["balance"] == 0) continue;
    lines.insert(fmt::format("{} {} {}", account["name"].text(), account["currency"].text(),
                             account["balance"].number()));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

Worker::Worker(const std::string& nats, const std::string& postgres, const Words& environment)
    : process({"core", "serve", "--nats", nats, "--postgres", postgres, "--listen", "127.0.0.1:0"},
              "", environment) {
  const std::string line = process.first_line();
  stranger.endpoint.port = static_cast<std::uint16_t>(std::stoi(line.substr(line.rfind(':') + 1)));
}

Chain::~Chain() noexcept(false) {
  for (Worker& worker : workers) worker.process.signal(SIGTERM);
  for (Worker& worker : workers) {
    if (std::uncaught_exceptions() > 0) {
      fmt::print(stderr, "A worker's log:\n{:.4000}", worker.process.errors());
    } else {
      CHECK(worker.process.wait().status == 0);
    }
  }
}

Finished Chain::core(const Words& arguments, const std::string& input) const {
  return Process(plus(plus({"core"}, arguments), {"--postgres", postgres.url()}), input).wait();
}

Venue& Chain::prepare(const std::string& code, const Words& init_flags,
                      const std::string& organisation) {
  Venue& venue = venues.emplace_back(code, init_flags);
  venue.nats = Broker::url_at(venue.line.emplace(broker.port()).port());
  const Finished enrolled = core({"enrol", "--org", organisation, "--key", venue.key});
  REQUIRE_MESSAGE(enrolled.status == 0, enrolled.err);
  return venue;
}

Venue& Chain::add(const std::string& code, const Words& init_flags,
                  const std::string& organisation) {
  Venue& venue = prepare(code, init_flags, organisation);
  venue.open();
  venue.wait_for_delivery();
  return venue;
}

Client Chain::office(const std::string& role, const std::string& organisation) const {
  const Finished issued = core({"token", "--org", organisation, "--role", role});
  return workers.back().stranger.bearing(std::string(trimmed(issued.out)));
}

std::string Chain::journal_of(const Venue& venue) const {
  return postgres.ask(fmt::format(R"(
    SELECT account || ' ' || currency || ' ' || sum(amount) FROM baize.journal
    WHERE store_id = (SELECT store_id FROM baize.venues WHERE venue_id = '{}')
    GROUP BY account, currency HAVING sum(amount) <> 0 ORDER BY 1)",
                                  venue.id));
}

void Chain::check_totals(const Venue& venue) const {
  INFO(venue.code);
  venue.wait_for_delivery();
  CHECK(journal_of(venue) == venue.balances());
}

std::string Chain::alarms() const {
  return postgres.ask(
      "SELECT string_agg(kind, ' ' ORDER BY kind) FROM baize_core.alarms WHERE dismissed_at IS "
      "NULL HAVING count(*) > 0");
}

}  // namespace baize::testing::outside_in
