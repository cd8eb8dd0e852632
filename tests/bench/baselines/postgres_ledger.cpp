#include "tests/bench/baselines/postgres_ledger.h"

#include <fmt/core.h>

#include <cmath>
#include <fstream>
#include <stdexcept>

namespace baize::bench {
namespace {

// The cage's row is locked last, so that it is held for as short a time as can be.
constexpr std::string_view schema = R"(
CREATE TABLE accounts (id bigint PRIMARY KEY, balance bigint NOT NULL DEFAULT 0);
CREATE TABLE transfers (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  key uuid NOT NULL UNIQUE,
  at timestamptz NOT NULL DEFAULT now());
CREATE TABLE entries (
  account bigint NOT NULL,
  transfer bigint NOT NULL,
  amount bigint NOT NULL,
  PRIMARY KEY (account, transfer));
CREATE FUNCTION transfer(request uuid, debit bigint, credit bigint, sum bigint) RETURNS bigint AS $$
DECLARE made bigint;
BEGIN
  INSERT INTO transfers (key) VALUES (request) RETURNING id INTO made;
  INSERT INTO entries VALUES (debit, made, sum), (credit, made, -sum);
  UPDATE accounts SET balance = balance - sum WHERE id = credit;
  UPDATE accounts SET balance = balance + sum WHERE id = debit;
  RETURN made;
END $$ LANGUAGE plpgsql;
)";

constexpr std::string_view script = R"(\set player random(1, :players)
\set amount random(1000, 9999)
SELECT transfer(gen_random_uuid(), 0, :player, :amount);
)";

}  // namespace

PostgresLedger::PostgresLedger(const Settings& settings, std::size_t players)
    : settings_(settings), players_(players), postgres_(settings, "ledger") {
  query(fmt::format("{} INSERT INTO accounts SELECT generate_series(0, {})", schema, players));
  std::ofstream{settings.scratch / "transfer.sql"} << script;
}

double PostgresLedger::transfer(int clients, Seconds duration) {
  const std::string report = postgres_.run_client(
      "pgbench",
      {"--no-vacuum", "--protocol=prepared", fmt::format("--client={}", clients),
       fmt::format("--time={}", std::ceil(duration.count())),
       fmt::format("--define=players={}", players_), "--file", settings_.scratch / "transfer.sql"});
  constexpr std::string_view label = "tps = ";
  const auto found = report.find(label);
  if (found == std::string::npos) throw std::runtime_error("pgbench gave no rate:\n" + report);
  return std::stod(report.substr(found + label.size()));
}

double PostgresLedger::check_and_stop() {
  const std::string wrong = query(
      "SELECT count(*) FROM accounts WHERE balance <> "
      "(SELECT coalesce(sum(amount), 0) FROM entries WHERE account = id)");
  if (std::stoi(wrong) != 0) throw std::runtime_error("PostgreSQL's ledger does not add up");
  const std::string bytes = query(
      "SELECT (pg_total_relation_size('transfers') + pg_total_relation_size('entries')) / count(*) "
      "FROM transfers");
  postgres_.server().stop();
  return std::stod(bytes);
}

}  // namespace baize::bench
