#include "tests/bench/baselines/postgres_ledger.h"

#include <fmt/core.h>
#include <pwd.h>

#include <cmath>
#include <fstream>
#include <stdexcept>

#include "tests/bench/drive/connection.h"

namespace baize::bench {
namespace {

namespace fs = std::filesystem;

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

/// PostgreSQL does not run as root.
std::optional<Account> hand_over(const fs::path& folder) {
  if (geteuid() != 0) return std::nullopt;
  const passwd* nobody = getpwnam("nobody");
  if (!nobody) throw std::runtime_error("PostgreSQL needs a user other than root");
  checked(chown(folder.c_str(), nobody->pw_uid, nobody->pw_gid), "chown");
  fs::permissions(folder.parent_path(), fs::perms::others_exec, fs::perm_options::add);
  return Account{nobody->pw_uid, nobody->pw_gid};
}

}  // namespace

PostgresLedger::PostgresLedger(const Settings& settings, std::size_t players)
    : settings_(settings), players_(players), port_(free_port()) {
  const fs::path data = fs::absolute(settings.scratch / "postgres");
  fs::create_directory(data);
  const auto account = hand_over(data);
  Process{{settings.postgres / "initdb", "--no-sync", "--locale=C", "--auth=trust",
           "--username=bench", data},
          settings.scratch,
          account}
      .finish();
  server_.emplace(std::vector<std::string>{settings.postgres / "postgres", "-D", data, "-h",
                                           "127.0.0.1", "-p", std::to_string(port_), "-k", ""},
                  settings.scratch, account);
  // It listens a moment before it lets anyone in.
  server_->await_words("ready to accept connections");
  query(fmt::format("{} INSERT INTO accounts SELECT generate_series(0, {})", schema, players));
  std::ofstream{settings.scratch / "transfer.sql"} << script;
}

double PostgresLedger::transfer(int clients, Seconds duration) {
  const std::string report = run_client(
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
  server_->stop();
  return std::stod(bytes);
}

std::string PostgresLedger::run_client(std::string_view program, std::vector<std::string> words) {
  words.insert(words.begin(), settings_.postgres / program);
  words.push_back(fmt::format("postgresql://bench@127.0.0.1:{}/postgres", port_));
  return Process{std::move(words), settings_.scratch}.finish();
}

std::string PostgresLedger::query(std::string sql) {
  return run_client("psql", {"--no-psqlrc", "--tuples-only", "--command", std::move(sql)});
}

}  // namespace baize::bench
