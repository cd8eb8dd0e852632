#include "tests/chain/postgres.h"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

namespace baize::testing::outside_in {

std::uint16_t free_port() {
  const int probe = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* general = reinterpret_cast<sockaddr*>(&address);
  const bool is_bound = bind(probe, general, size) == 0 && getsockname(probe, general, &size) == 0;
  close(probe);
  if (!is_bound) throw std::runtime_error("there is no free port");
  return ntohs(address.sin_port);
}

Postgres::~Postgres() {
  server_->signal(SIGQUIT);
  try {
    server_->wait();
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
  }
}

void Postgres::start() {
  // After a kill, it refuses to start until the last of the old server's children has gone.
  wait_until("PostgreSQL is ready", [&] {
    if (!server_ || server_->has_ended()) {
      server_.emplace(
          BAIZE_CHECKOUT "/scripts/postgres-server",
          Words{scratch_ / "postgres", std::to_string(port_), "-c", "shared_buffers=16MB"}, "",
          Words{});
    }
    return contains(server_->errors(), "ready to accept connections");
  });
}

void Postgres::kill() {
  server_->signal(SIGKILL);
  server_->wait();
}

std::string Postgres::url(const std::string& user) const {
  return fmt::format("postgresql://{}@127.0.0.1:{}/postgres", user, port_);
}

std::string Postgres::ask(const std::string& sql, const std::string& user) const {
  const std::string whole = fmt::format(
      "SELECT string_agg(line, E'\\n') AS lines FROM (SELECT (SELECT string_agg(coalesce(value, "
      "'-'), ' ') "
      "FROM json_each_text(row_to_json(asked))) AS line FROM ({}) asked) lines",
      sql);
  return pg::Connection(url(user)).get(whole.c_str())["lines"].text();
}

bool Postgres::has_on_disk(std::string_view bytes) const {
  run("CHECKPOINT");
  return shell(scratch_ / "postgres", R"(grep --quiet --recursive --fixed-strings -- "$SOUGHT" .)",
               {"SOUGHT=" + std::string(bytes)})
             .status == 0;
}

}  // namespace baize::testing::outside_in
