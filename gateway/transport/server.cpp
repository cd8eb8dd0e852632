#include "gateway/transport/server.h"

#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/ssl/context.hpp>
#include <map>

#include "engine/logging.h"
#include "gateway/transport/connection.h"
#include "gateway/transport/console.h"
#include "gateway/transport/house_network.h"

namespace baize::gateway {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using Local = asio::local::stream_protocol;
using Error = boost::system::error_code;

/// Connections past the limit that are kept long enough to be told so. Any more are just closed.
constexpr std::size_t most_turned_away = 128;
/// Left for RocksDB, the console and the log.
constexpr std::size_t spare_descriptors = 512;

std::size_t within_descriptor_limit(std::size_t connections) {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
  return std::min<std::size_t>(
      connections,
      std::max<std::size_t>(limit.rlim_cur, 2 * spare_descriptors) - spare_descriptors);
}

asio::ip::address unmapped(const asio::ip::address& address) {
  const bool mapped = address.is_v6() && address.to_v6().is_v4_mapped();
  return mapped ? asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6()) : address;
}

/// Runs set-up that Asio reports on by exception, and says what it was for.
template <class Work>
void trying(const std::string& what, Work work) try {
  work();
} catch (const boost::system::system_error& error) {
  throw BadOptions(fmt::format("cannot {}: {}", what, error.code().message()));
}

}  // namespace

class Server::State {
 public:
  State(Host& host, const ServerOptions& options)
      : connections_{host},
        loop_(host.loop()),
        port_(loop_.context()),
        console_(loop_.context()),
        signals_(loop_.context(), SIGTERM, SIGINT),
        limit_(within_descriptor_limit(options.connection_limit)),
        is_for_the_house_(options.is_for_the_house) {
    for (const auto& proxy : options.proxies) {
      trying("trust the proxy " + proxy,
             [&] { proxies_.insert(unmapped(asio::ip::make_address(proxy))); });
    }
    if (!options.certificate.empty()) start_tls(options);
    trying(fmt::format("listen on {}:{}", options.host, options.port), [&] {
      const auto found =
          tcp::resolver(loop_.context()).resolve(options.host, std::to_string(options.port));
      const tcp::endpoint place = found.begin()->endpoint();
      port_ = options.listener ? tcp::acceptor(loop_.context(), place.protocol(), *options.listener)
                               : tcp::acceptor(loop_.context(), place);
    });
    if (const auto directory = host.directory()) open_console(*directory);
  }

  ~State() {
    if (console_address_) ::unlink(console_address_->path().c_str());
  }

  [[nodiscard]] std::uint16_t port() const { return port_.local_endpoint().port(); }

  bool run() {
    serve_until([this] { return connections_.host.has_failed(); });
    drain();
    return signalled_;
  }

  std::optional<int> run_and_hand_over(const std::function<bool()>& is_done) {
    serve_until(is_done);
    const int listener = port_.release();
    drain();
    if (!signalled_) return listener;
    ::close(listener);
    return std::nullopt;
  }

 private:
  void serve_until(const std::function<bool()>& is_done) {
    signals_.async_wait([this](Error error, int) { signalled_ = !error; });
    accept_from(port_);
    if (console_address_) accept_from(console_);
    keep_ticking();
    loop_.run_until([&] { return signalled_ || is_done(); });
  }

  void drain() {
    port_.close();
    console_.close();
    for (Connection* connection : connections_.open) connection->drain();
    loop_.run_until([this] { return connections_.open.empty(); });
  }

  void open_console(const std::string& directory) {
    console_address_.emplace(directory);
    trying("open the console socket", [&] {
      // The directory is locked, so a socket that is there is left from a crash.
      ::unlink(console_address_->path().c_str());
      const auto mask = ::umask(0077);
      console_ = Local::acceptor(loop_.context(), Local::endpoint(console_address_->path()));
      ::umask(mask);
    });
  }

  void start_tls(const ServerOptions& options) {
    tls_.emplace(asio::ssl::context::tls_server);
    SSL_CTX_set_min_proto_version(tls_->native_handle(), TLS1_2_VERSION);
    trying("use the certificate " + options.certificate,
           [&] { tls_->use_certificate_chain_file(options.certificate); });
    trying("use the key " + options.key,
           [&] { tls_->use_private_key_file(options.key, asio::ssl::context::pem); });
    if (SSL_CTX_check_private_key(tls_->native_handle()) != 1) {
      throw BadOptions(fmt::format("{} is not the key of {}", options.key, options.certificate));
    }
  }

  template <class Acceptor>
  void accept_from(Acceptor& acceptor) {
    acceptor.async_accept([this, &acceptor](Error error, auto socket) {
      if (!acceptor.is_open()) return;
      if (!error) {
        take(std::move(socket));
        return accept_from(acceptor);
      }
      logging::write(logging::Level::warning, "cannot accept a connection",
                     {{"error", error.message()}});
      loop_.post_after(seconds(1), [this, &acceptor] { accept_from(acceptor); });
    });
  }

  void take(Local::socket socket) {
    serve_connection(socket.release(), {.address = "console", .is_console = true}, nullptr,
                     connections_, [] {});
  }

  void take(tcp::socket socket) {
    Error gone;
    const auto address = unmapped(socket.remote_endpoint(gone).address());
    if (gone || socket.set_option(tcp::no_delay(true), gone)) return;

    Peer peer{.address = address.to_string(), .is_proxy = proxies_.contains(address)};
    if (is_for_the_house_ && !peer.is_proxy && !is_in_the_house(peer.address)) return;
    const auto held = by_address_.find(address);
    if (!peer.is_proxy && !address.is_loopback() && held != by_address_.end() &&
        held->second >= connections_per_address) {
      peer.over_limit = connections_per_address;
    } else if (served_ >= limit_ && !drop_longest_stalled()) {
      peer.over_limit = limit_;
    }
    if (peer.over_limit && turned_away_ >= most_turned_away) return;

    std::size_t& count = peer.over_limit ? turned_away_ : served_;
    ++count;
    ++by_address_[address];
    serve_connection(socket.release(), std::move(peer), tls_ ? &*tls_ : nullptr, connections_,
                     [this, &count, address] {
                       --count;
                       if (--by_address_[address] == 0) by_address_.erase(address);
                     });
  }

  /// Otherwise anyone with a few addresses could keep the staff out by saying nothing.
  bool drop_longest_stalled() {
    Connection* longest = nullptr;
    auto earliest = Steady::now() - steady(stalled_after);
    for (Connection* connection : connections_.open) {
      if (const auto since = connection->waiting_since(); since && *since <= earliest) {
        longest = connection;
        earliest = *since;
      }
    }
    if (longest) longest->hang_up();
    return longest != nullptr;
  }

  void keep_ticking() {
    for (Connection* connection : connections_.open) connection->tick();
    loop_.post_after(seconds(1), [this] { keep_ticking(); });
  }

  Connections connections_;
  Loop& loop_;
  std::optional<ConsoleAddress> console_address_;
  tcp::acceptor port_;
  Local::acceptor console_;
  asio::signal_set signals_;
  std::optional<asio::ssl::context> tls_;
  std::set<asio::ip::address> proxies_;

  std::size_t limit_;
  bool is_for_the_house_;
  std::size_t served_ = 0;
  std::size_t turned_away_ = 0;
  std::map<asio::ip::address, std::size_t> by_address_;
  bool signalled_ = false;
};

Server::Server(Host& host, const ServerOptions& options)
    : state_(std::make_unique<State>(host, options)) {}
Server::~Server() = default;

std::uint16_t Server::port() const { return state_->port(); }
bool Server::run() { return state_->run(); }

std::optional<int> Server::run_and_hand_over(const std::function<bool()>& is_done) {
  return state_->run_and_hand_over(is_done);
}

}  // namespace baize::gateway
