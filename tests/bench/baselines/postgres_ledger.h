#pragma once

#include <string>

#include "tests/bench/drive/postgres.h"
#include "tests/bench/measure.h"

namespace baize::bench {

/// A plain double-entry ledger, in a PostgreSQL cluster of its own with the default settings.
class PostgresLedger {
 public:
  /// Account 0 is the cage's, and the players' follow it.
  PostgresLedger(const Settings& settings, std::size_t players);

  /// Transfers a second, as pgbench reports them.
  double transfer(int clients, Seconds duration);
  /// Throws unless every balance is the sum of its entries. Returns the bytes that a transfer takes
  /// in the tables and their indexes.
  double check_and_stop();

 private:
  std::string query(const std::string& sql) { return postgres_.ask({sql}); }

  const Settings& settings_;
  std::size_t players_;
  Postgres postgres_;
};

}  // namespace baize::bench
