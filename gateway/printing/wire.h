#pragma once

#include <string>
#include <string_view>

#include "gateway/links/channel.h"

namespace baize::gateway {

/// A TCP connection on which every wait ends when its time is up, or the leash is abandoned.
class Wire {
 public:
  explicit Wire(const Leash& leash);
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;
  /// Drops what has not left, so that nothing arrives after its fate has been recorded.
  ~Wire();

  /// For all that follows, together.
  void allow(Duration time);

  [[nodiscard]] bool connect(const std::string& ipv4, std::uint16_t port);
  [[nodiscard]] bool write(std::string_view bytes);
  /// Empty when no more will come in time.
  [[nodiscard]] std::string read();
  /// Says that no more follows, and waits until the other end has acknowledged everything.
  [[nodiscard]] bool finish();

 private:
  [[nodiscard]] bool may_wait() const;
  [[nodiscard]] bool wait_for(short events) const;
  [[nodiscard]] bool has_failed() const;
  [[nodiscard]] int unacknowledged() const;

  const Leash& leash_;
  int socket_;
  /// By uptime.
  Duration until_;
};

}  // namespace baize::gateway
