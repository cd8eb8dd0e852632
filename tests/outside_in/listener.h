#pragma once

#include <functional>
#include <thread>
#include <vector>

#include "tests/outside_in/wire.h"

namespace baize::testing::outside_in {

/// A port on loopback, which serves each connection on a thread of its own. Make it the last member
/// of its owner, so that those threads end first.
class Listener {
 public:
  /// It holds the port from now on, and refuses connections until it is opened.
  explicit Listener(std::function<void(Wire& wire)> serve, const std::string& host = "127.0.0.1",
                    std::uint16_t port = 0);
  ~Listener();

  void open();
  /// For good.
  void shut() const;

  [[nodiscard]] std::uint16_t port() const { return port_; }

 private:
  void serve(int descriptor) const;

  std::function<void(Wire& wire)> serve_;
  int socket_;
  std::uint16_t port_ = 0;
  std::vector<std::jthread> connections_;
  std::jthread accepting_;
};

}  // namespace baize::testing::outside_in
