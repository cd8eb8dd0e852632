#include "tests/bench/baselines/sqlite_ledger.h"

#include <fmt/core.h>
#include <sqlite3.h>

#include <initializer_list>
#include <stdexcept>

namespace baize::bench {
namespace {

constexpr const char* sqlite_schema = R"(
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE accounts (id INTEGER PRIMARY KEY, balance INTEGER NOT NULL DEFAULT 0);
CREATE TABLE transfers (id INTEGER PRIMARY KEY, key BLOB NOT NULL UNIQUE, at INTEGER NOT NULL);
CREATE TABLE entries (
  account INTEGER, transfer INTEGER, amount INTEGER NOT NULL,
  PRIMARY KEY (account, transfer)) WITHOUT ROWID;
)";

void require(sqlite3* db, int result) {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  throw std::runtime_error(fmt::format("SQLite: {}", sqlite3_errmsg(db)));
}

class Statement {
 public:
  Statement(sqlite3* db, const char* sql) : db_(db) {
    require(db, sqlite3_prepare_v2(db, sql, -1, &prepared_, nullptr));
  }
  Statement(const Statement&) = delete;
  Statement& operator=(const Statement&) = delete;
  ~Statement() { sqlite3_finalize(prepared_); }

  /// Returns the first column of the first row, or 0.
  std::int64_t run(std::initializer_list<std::int64_t> values = {}) {
    for (int index = 0; const std::int64_t value : values) {
      require(db_, sqlite3_bind_int64(prepared_, ++index, value));
    }
    const int result = sqlite3_step(prepared_);
    require(db_, result);
    const std::int64_t first = result == SQLITE_ROW ? sqlite3_column_int64(prepared_, 0) : 0;
    require(db_, sqlite3_reset(prepared_));
    return first;
  }

 private:
  sqlite3* db_;
  sqlite3_stmt* prepared_ = nullptr;
};

}  // namespace

SqliteLedger::SqliteLedger(const std::filesystem::path& file, std::size_t players)
    : db_(nullptr, sqlite3_close), players_(players) {
  sqlite3* db = nullptr;
  const int opened = sqlite3_open(file.c_str(), &db);
  db_.reset(db);
  require(db, opened);
  require(db, sqlite3_exec(db, sqlite_schema, nullptr, nullptr, nullptr));
  Statement{db,
            "WITH RECURSIVE ids (id) AS (SELECT 0 UNION ALL SELECT id + 1 FROM ids WHERE id < ?) "
            "INSERT INTO accounts (id) SELECT id FROM ids"}
      .run({static_cast<std::int64_t>(players)});
}

double SqliteLedger::transfer(Seconds duration) {
  sqlite3* db = db_.get();
  Statement begin{db, "BEGIN IMMEDIATE"};
  Statement open{db, "INSERT INTO transfers (key, at) VALUES (randomblob(16), unixepoch())"};
  Statement enter{db, "INSERT INTO entries VALUES (?, last_insert_rowid(), ?)"};
  Statement add{db, "UPDATE accounts SET balance = balance + ?2 WHERE id = ?1"};
  Statement commit{db, "COMMIT"};
  const auto post = [&](std::int64_t account, std::int64_t amount) {
    enter.run({account, amount});
    add.run({account, amount});
  };

  int transfers = 0;
  const auto start = Clock::now();
  for (; Clock::now() - start < duration; ++transfers) {
    const auto amount = static_cast<std::int64_t>(1000 + random_() % 9000);
    begin.run();
    open.run();
    post(0, amount);
    post(static_cast<std::int64_t>(1 + random_() % players_), -amount);
    commit.run();
    moved_ += amount;
  }
  const Seconds elapsed = Clock::now() - start;
  if (Statement{db, "SELECT balance FROM accounts WHERE id = 0"}.run() != moved_) {
    throw std::runtime_error("SQLite's ledger does not add up");
  }
  return transfers / elapsed.count();
}

}  // namespace baize::bench
