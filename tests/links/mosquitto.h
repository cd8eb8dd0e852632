#pragma once

#include <memory>
#include <optional>
#include <string>

#include "tests/outside_in/process.h"

struct mosquitto;  // NOLINT(readability-identifier-naming)

namespace baize::testing::outside_in {

/// A Mosquitto of the test's own, on loopback, and a client that hears all that is said on it.
class Mosquitto {
 public:
  Mosquitto();

  /// On the same ports as before, if it has run.
  void start();
  void kill();
  void signal(int number) const { server_->signal(number); }

  /// Waits for so many more messages, and gives them as "TOPIC PAYLOAD".
  Words next(std::size_t count);
  /// As a relay would. It is not among what next() gives.
  void announce(const std::string& topic, const std::string& payload);
  /// What a relay that connects now is sent at once.
  Words retained();

  /// Open to anyone.
  const int port;
  /// With TLS, for `hall` with the password `sesame`.
  const int tls_port;
  [[nodiscard]] std::string certificate() const;

 private:
  void subscribe();

  Scratch scratch_;
  std::optional<Process> server_;
  Words heard_;
  bool is_subscribed_ = false;
  std::unique_ptr<mosquitto, void (*)(mosquitto*)> listener_;
};

}  // namespace baize::testing::outside_in
