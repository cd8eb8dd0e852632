#pragma once

#include <filesystem>
#include <memory>
#include <random>

#include "tests/bench/measure.h"

struct sqlite3;

namespace baize::bench {

/// A plain double-entry ledger in SQLite, in this process, with a write-ahead log and full syncs.
class SqliteLedger {
 public:
  /// Account 0 is the cage's, and the players' follow it.
  SqliteLedger(const std::filesystem::path& file, std::size_t players);

  /// Transfers a second, each a transaction. Throws unless the cage then has what was moved.
  double transfer(Seconds duration);

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> db_;
  std::size_t players_;
  std::minstd_rand random_;
  std::int64_t moved_ = 0;
};

}  // namespace baize::bench
