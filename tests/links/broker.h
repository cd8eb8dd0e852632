#pragma once

#include <optional>
#include <string>

#include "gateway/links/nats.h"
#include "tests/outside_in/process.h"

namespace baize::testing::outside_in {

/// A nats-server of the test's own, on loopback, with JetStream and a password.
class Broker {
 public:
  Broker() { start(); }

  /// On the same port and files as before, if it has run.
  void start();
  void kill();

  [[nodiscard]] std::string url(const std::string& password = "sesame") const;
  void add_stream(const char* name, const char* subjects);
  void publish(const std::string& subject, const std::string& data, const std::string& id = "");

 private:
  Scratch scratch_;
  std::string port_ = "-1";
  std::optional<Process> server_;
  std::optional<gateway::nats::Connection> connection_;
};

}  // namespace baize::testing::outside_in
