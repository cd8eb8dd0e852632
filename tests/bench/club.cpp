#include "tests/bench/club.h"

#include <fmt/core.h>

#include <stdexcept>

#include "tests/bench/connection.h"

namespace baize::bench {

Club::Club(const Settings& settings, std::string_view name)
    : settings_(settings), data_(settings.scratch / name), port_(free_port()) {
  run({"init", "--currency", "EUR", "--zone", "Europe/Lisbon"});
  token_ = run({"token", "--role", "operator"});
  token_.erase(token_.find_last_not_of('\n') + 1);
  server_.emplace(command({"serve", "--listen", fmt::format("127.0.0.1:{}", port_)}),
                  settings.scratch);
  server_->await_port(port_);
}

std::string Club::run(std::vector<std::string> words) {
  return Process{command(std::move(words)), settings_.scratch}.finish();
}

simdjson::dom::element Club::call(std::string_view method, std::string_view path,
                                  std::string_view body) {
  Connection connection{port_};
  connection.send({.method = method, .path = path, .token = token_, .body = body});
  std::optional<Reply> reply;
  while (!reply) reply = connection.receive();
  if (!reply->succeeded()) {
    throw std::runtime_error(fmt::format("{} {}: {} {}", method, path, reply->status, reply->body));
  }
  position_ = reply->number("Baize-Seq");
  return parser_.parse(reply->body.data(), reply->body.size())["data"];
}

std::string Club::create(std::string_view path, std::string_view body) {
  return std::string{call("POST", path, body)["id"].get_string().value()};
}

void Club::stop_serving() { server_->stop(); }

std::vector<std::string> Club::command(std::vector<std::string> words) const {
  words.insert(words.begin(), settings_.baize);
  words.insert(words.end(), {"--data", data_});
  return words;
}

}  // namespace baize::bench
