#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <string>
#include <thread>

namespace baize::testing::outside_in {

/// Stands between clients and a server on loopback, as a line that a test can cut.
class Tap {
 public:
  enum class State : std::uint8_t {
    open,
    /// Every connection is closed.
    cut,
    /// Nothing passes and nothing is closed, so neither end can tell. What waited arrives late.
    stalled,
  };

  explicit Tap(std::uint16_t server);
  ~Tap();

  [[nodiscard]] std::uint16_t port() const { return port_; }
  /// Returns once it is so.
  void set(State state);
  /// All that has passed either way.
  [[nodiscard]] std::string overheard() const;

 private:
  void carry(const std::stop_token& stop);

  std::uint16_t server_;
  std::uint16_t port_;
  int listener_;
  std::atomic<State> state_ = State::open;
  std::atomic<int> rounds_ = 0;
  mutable std::mutex mutex_;
  std::string overheard_;
  std::jthread thread_;
};

}  // namespace baize::testing::outside_in
