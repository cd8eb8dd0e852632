#pragma once

#include "tests/outside_in/client.h"

namespace baize::testing::outside_in {

/// A WebSocket that only listens.
class WebSocket {
 public:
  WebSocket(const Client& client, std::string_view target);

  /// Of the handshake, as Reply::outcome gives it.
  [[nodiscard]] std::string outcome() const { return handshake_.outcome(); }
  /// Waits for a message. Throws if the server closes instead.
  Json next();
  /// Waits for the server to close, and returns its code. Throws if a message comes first.
  int close_code();

 private:
  std::string take_frame(int opcode);

  Wire wire_;
  Reply handshake_;
};

}  // namespace baize::testing::outside_in
