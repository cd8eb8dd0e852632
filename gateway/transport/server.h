#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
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
  /// Only this machine, its proxies and private addresses are answered.
  bool is_for_the_house = false;
  /// A socket that is already listening there, from Server::run_and_hand_over(). It is taken over.
  std::optional<int> listener;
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
  /// The same, but when `is_done` it leaves its socket listening for the next server, so that
  /// nobody is turned away in between. Nothing after a signal.
  std::optional<int> run_and_hand_over(const std::function<bool()>& is_done);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace baize::gateway
