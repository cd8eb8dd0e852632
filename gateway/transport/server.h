#pragma once

#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "gateway/host.h"
#include "gateway/transport/limits.h"

namespace baize::gateway {

struct ServerOptions {
  std::string host = "127.0.0.1";
  /// 0 takes any free one.
  std::uint16_t port = 8080;
  /// PEM files. With both, the port speaks TLS alone.
  std::string certificate;
  std::string key;
  /// The addresses of proxies whose word on a client's address and scheme is believed.
  std::vector<std::string> proxies;
  std::size_t connection_limit = usual_connection_limit;
};

/// An address, a certificate or a key that cannot be used.
class BadOptions : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Listens on a port, and on the console socket if the host has a data directory.
class Server {
 public:
  Server(Host& host, const ServerOptions& options);
  ~Server();

  [[nodiscard]] std::uint16_t port() const;

  /// Serves until SIGTERM or SIGINT, or until the host fails; then answers the requests in hand
  /// and closes every connection. True when it was a signal.
  bool run();

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace baize::gateway
