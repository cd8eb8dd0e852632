#pragma once

#include <fmt/core.h>

#include <list>

#include "tests/chain/postgres.h"
#include "tests/chain/tap.h"
#include "tests/outside_in/broker.h"
#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {

/// As wait_until(), for what takes a request or a query to tell.
void eventually(const std::string& what, const std::function<bool()>& holds);

/// A JSON object, from its fields.
template <class... Values>
std::string object(fmt::format_string<Values...> fields, Values&&... values) {
  return "{" + fmt::format(fields, std::forward<Values>(values)...) + "}";
}

/// Books with a line to NATS.
struct Venue : House {
  Venue(const std::string& its_code, const Words& init_flags);

  /// With `--sync`, and again after a stop or a kill.
  void open(const Words& flags = {}, const Words& environment = {});
  void kill();

  [[nodiscard]] Json link() const { return owner.get("/api/v1/chain").data(); }
  void wait_for_trouble(std::string_view words) const;
  /// Until Core has all of its log.
  void wait_for_delivery() const;
  void wait_to_know(const std::string& player) const;

  /// With so much in their wallet.
  std::string add_player(const std::string& name, std::int64_t credit = 0) const;
  [[nodiscard]] Json player(const std::string& who) const {
    return owner.get("/api/v1/players/" + who).data();
  }
  [[nodiscard]] Json wallet(const std::string& who) const {
    return owner.get("/api/v1/wallets/" + who).data();
  }
  void top_up(const std::string& who, std::int64_t amount) const;
  /// Raises a bill for them, and tenders all of it.
  Reply sell(const std::string& who, std::int64_t amount, std::string_view method = "wallet",
             std::string_view query = "") const;
  /// A line for each account that has a balance.
  [[nodiscard]] std::string balances() const;

  std::string code;
  std::string key = ask({"export", "key"});
  std::string id;
  std::string nats;
  std::optional<Tap> line;
  Client owner;
};

/// A running `baize core serve`.
struct Worker {
  Worker(const std::string& nats, const std::string& postgres, const Words& environment = {});

  Process process;
  Client stranger;
};

/// NATS, PostgreSQL and one worker, with no venue yet.
struct Chain {
  Chain() { workers.emplace_back(broker.url(), postgres.url()); }
  /// Fails the test unless every worker stops cleanly.
  ~Chain() noexcept(false);

  Finished core(const Words& arguments, const std::string& input = "") const;
  /// Enrolled, and not yet served.
  Venue& prepare(const std::string& code, const Words& init_flags = {},
                 const std::string& organisation = "Clubs");
  /// Served, and accepted.
  Venue& add(const std::string& code, const Words& init_flags = {},
             const std::string& organisation = "Clubs");
  [[nodiscard]] Client office(const std::string& role = "owner",
                              const std::string& organisation = "Clubs") const;

  /// As Venue::balances(), from `baize.journal`.
  [[nodiscard]] std::string journal_of(const Venue& venue) const;
  /// Waits for it to have all that the venue has, and checks that it does.
  void check_totals(const Venue& venue) const;
  /// The kinds, in order of name.
  [[nodiscard]] std::string alarms() const;

  Broker broker;
  Postgres postgres;
  std::list<Worker> workers;
  std::list<Venue> venues;
};

}  // namespace baize::testing::outside_in
