#include "tests/bench/drive/postgres.h"

#include <fmt/core.h>

#include "tests/bench/drive/connection.h"

namespace baize::bench {

Postgres::Postgres(const Settings& settings, std::string_view name)
    : settings_(settings),
      port_(free_port()),
      server_({"scripts/postgres-server", settings.scratch / name, std::to_string(port_)},
              settings.scratch) {
  // It listens a moment before it lets anyone in.
  server_.await_words("ready to accept connections");
}

std::string Postgres::url(std::string_view database) const {
  return fmt::format("postgresql://baize@127.0.0.1:{}/{}", port_, database);
}

std::string Postgres::run_client(std::string_view program, std::vector<std::string> words,
                                 std::string_view database) {
  words.insert(words.begin(), settings_.postgres / program);
  words.push_back(url(database));
  return Process{std::move(words), settings_.scratch}.finish();
}

std::string Postgres::ask(const std::vector<std::string>& commands, std::string_view database) {
  std::vector<std::string> words{"--no-psqlrc", "--quiet", "--tuples-only",
                                 "--set=ON_ERROR_STOP=1"};
  for (const std::string& command : commands) words.insert(words.end(), {"--command", command});
  return run_client("psql", std::move(words), database);
}

}  // namespace baize::bench
