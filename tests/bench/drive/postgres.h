#pragma once

#include <string>
#include <vector>

#include "tests/bench/drive/process.h"
#include "tests/bench/measure.h"

namespace baize::bench {

/// A PostgreSQL cluster of the benchmark's own, with the default settings.
class Postgres {
 public:
  Postgres(const Settings& settings, std::string_view name);

  [[nodiscard]] std::string url(std::string_view database = "postgres") const;
  /// One of PostgreSQL's own programs. Gives its stdout.
  std::string run_client(std::string_view program, std::vector<std::string> words,
                         std::string_view database = "postgres");
  /// Each is SQL, or one of psql's own commands.
  std::string ask(const std::vector<std::string>& commands, std::string_view database = "postgres");

  [[nodiscard]] Process& server() { return server_; }

 private:
  const Settings& settings_;
  std::uint16_t port_;
  Process server_;
};

}  // namespace baize::bench
