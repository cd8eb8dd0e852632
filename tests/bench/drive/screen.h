#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tests/bench/drive/connection.h"

namespace baize::bench {

/// A WebSocket that follows a view, and keeps only the position it has been brought to.
class Screen {
 public:
  /// Returns once it has the snapshot.
  Screen(std::uint16_t port, std::string_view path, std::string_view token);

  [[nodiscard]] int descriptor() const { return connection_.descriptor(); }
  [[nodiscard]] std::int64_t position() const { return position_; }
  [[nodiscard]] std::size_t message_bytes() const { return message_bytes_; }

  /// Reads once, and takes in every message which that completes.
  void receive();

 private:
  bool take_frame();

  Connection connection_;
  std::string unread_;
  std::string message_;
  std::int64_t position_ = 0;
  std::size_t message_bytes_ = 0;
};

}  // namespace baize::bench
