#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "tests/bench/drive/posix.h"

namespace baize::bench {

/// A loopback port that nothing listened on a moment ago.
std::uint16_t free_port();
bool is_listening(std::uint16_t port);

struct Request {
  std::string_view method;
  std::string_view path;
  std::string_view token;
  /// None when empty.
  std::string_view idempotency_key{};
  std::string_view body{};
  /// Any more, each line with its end.
  std::string_view headers{};
};

/// Points into its connection, until the next request is sent.
struct Reply {
  int status = 0;
  std::string_view head;
  std::string_view body;

  [[nodiscard]] bool succeeded() const { return status / 100 == 2; }
  /// A header's whole-number value. Throws if it has none.
  [[nodiscard]] std::int64_t number(std::string_view header) const;
};

/// A keep-alive HTTP connection on loopback, one request at a time. It knows only enough HTTP for
/// our two servers, so that making load takes little of the processor they need.
class Connection {
 public:
  explicit Connection(std::uint16_t port);

  [[nodiscard]] int descriptor() const { return socket_.number(); }

  void send(const Request& request);
  /// Reads once, and gives the reply if that completed it. Throws if the server closes or stalls.
  std::optional<Reply> receive();
  /// Sends, and waits for the reply. Throws unless it is a success.
  Reply ask(const Request& request);
  /// Reads once, for a connection that no longer speaks HTTP.
  void read_into(std::string& bytes);

 private:
  Descriptor socket_;
  std::uint16_t port_;
  std::string outgoing_;
  std::string incoming_;
};

}  // namespace baize::bench
