#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <set>
#include <string>

#include "gateway/host.h"
#include "gateway/quota.h"
#include "gateway/transport/limits.h"

namespace boost::asio::ssl {
class context;  // NOLINT(readability-identifier-naming)
}

namespace baize::gateway {

using Steady = std::chrono::steady_clock;
inline Steady::duration steady(Duration span) { return std::chrono::microseconds(span.micros); }

struct Peer {
  std::string address;
  bool is_console = false;
  /// Its X-Forwarded-For and X-Forwarded-Proto are believed.
  bool is_proxy = false;
  /// Set when it is past this limit on connections. It is told so, and closed.
  std::optional<std::int64_t> over_limit;
};

/// One client's socket, from its accepting to its closing.
class Connection {
 public:
  virtual ~Connection() = default;

  /// Called about once a second, to enforce deadlines. One sweep is far cheaper than a timer for
  /// every read and write.
  virtual void tick() = 0;
  /// Finishes the request in hand, if there is one, and closes.
  virtual void drain() = 0;

  /// When it began to wait for the request that it has not yet got whole.
  [[nodiscard]] virtual std::optional<Steady::time_point> waiting_since() const = 0;
  virtual void hang_up() = 0;
};

/// What a server's connections have in common.
struct Connections {
  Host& host;
  std::set<Connection*> open;
  Quota large_bodies{large_bodies_limit};
  Quota large_replies{large_replies_limit};
};

/// Serves HTTP, and a WebSocket if asked, on an accepted socket, which it takes over. The
/// connection is in `all.open` until just before `closed` is called. `tls` may be null.
void serve_connection(int descriptor, Peer peer, boost::asio::ssl::context* tls, Connections& all,
                      std::function<void()> closed);

}  // namespace baize::gateway
