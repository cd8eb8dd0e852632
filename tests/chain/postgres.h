#pragma once

#include "gateway/core/postgres.h"
#include "tests/outside_in/process.h"

namespace baize::testing::outside_in {

/// A loopback port that nothing listened on a moment ago.
std::uint16_t free_port();

/// A PostgreSQL server of the test's own, on loopback.
class Postgres {
 public:
  Postgres() { start(); }
  ~Postgres();

  /// On the same port and files as before, if it has run.
  void start();
  void kill();

  [[nodiscard]] std::string url(const std::string& user = "baize") const;
  /// What a query gives: the cells of a row as text with spaces between, and a line for each row.
  [[nodiscard]] std::string ask(const std::string& sql, const std::string& user = "baize") const;
  void run(const std::string& sql) const { pg::Connection(url()).script(sql); }
  /// Whether any file of the server's holds these bytes, once it has written all it has.
  [[nodiscard]] bool has_on_disk(std::string_view bytes) const;

 private:
  Scratch scratch_;
  std::uint16_t port_ = free_port();
  std::optional<Process> server_;
};

}  // namespace baize::testing::outside_in
