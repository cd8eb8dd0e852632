#pragma once

#include <optional>
#include <string>

#include "gateway/links/nats.h"
#include "tests/outside_in/process.h"

namespace baize::testing::outside_in {

/// A nats-server of the test's own, on loopback, with JetStream and a password.
class Broker {
 public:
  /// `flags` take the place of the password.
  explicit Broker(Words flags = {"--user", "baize", "--pass", "sesame"})
      : flags_(std::move(flags)) {
    start();
  }

  /// On the same port and files as before, if it has run.
  void start();
  void kill();

  [[nodiscard]] std::uint16_t port() const { return static_cast<std::uint16_t>(std::stoi(port_)); }
  [[nodiscard]] std::string url(const std::string& password = "sesame") const {
    return url_at(port(), password);
  }
  static std::string url_at(std::uint16_t port, const std::string& password = "sesame");

  const gateway::nats::Connection& connection();
  void add_stream(const char* name, const char* subjects);
  /// How many servers keep it, or 0 when that cannot be told just now.
  int copies_of(const char* stream);
  /// The name of the server that leads it.
  std::string leader_of(const char* stream);
  void delete_stream(const char* name);
  void publish(const std::string& subject, const std::string& data, const std::string& id = "");

 private:
  Words flags_;
  Scratch scratch_;
  std::string port_ = "-1";
  std::optional<Process> server_;
  std::optional<gateway::nats::Connection> connection_;
};

}  // namespace baize::testing::outside_in
