#include "cli/listening.h"

#include <fmt/core.h>
#include <unistd.h>

#include <csignal>

#include "cli/network.h"
#include "events/text.h"
#include "gateway/transport/house_network.h"

namespace baize::cli {
namespace {

extern "C" void leave_at_once(int) { _exit(0); }

}  // namespace

gateway::ServerOptions server_options(const ServeOptions& options) {
  gateway::ServerOptions server{
      .certificate = options.certificate, .key = options.key, .proxies = options.proxies};
  server.connection_limit = options.max_connections.value_or(server.connection_limit);
  if (options.lan) server.host = "0.0.0.0";
  server.is_for_the_house = options.lan && options.certificate.empty();
  if (!options.listen) return server;

  const auto colon = options.listen->rfind(':');
  const auto port =
      colon == std::string::npos ? std::nullopt : parse_integer(options.listen->substr(colon + 1));
  if (!port || *port < 0 || *port > UINT16_MAX)
    throw Failure(Exit::refused, "--listen must be HOST:PORT, such as 127.0.0.1:8080");
  server.port = static_cast<std::uint16_t>(*port);
  if (colon > 0) {
    server.host = options.listen->substr(0, colon);
    server.is_for_the_house = false;
  }
  if (server.host.starts_with('[') && server.host.ends_with(']'))
    server.host = server.host.substr(1, server.host.size() - 2);
  return server;
}

std::string url_of(const gateway::ServerOptions& server, const std::string& host) {
  return fmt::format("{}://{}:{}", server.certificate.empty() ? "http" : "https",
                     host.find(':') == std::string::npos ? host : "[" + host + "]", server.port);
}

bool listens_everywhere(const gateway::ServerOptions& server) {
  return server.host == "0.0.0.0" || server.host == "::";
}

Addresses addresses_of(const gateway::ServerOptions& server, const ServeOptions& options) {
  const bool everywhere = listens_everywhere(server);
  Addresses addresses{url_of(server, everywhere ? "127.0.0.1" : server.host)};
  if (!options.public_url.empty()) {
    addresses.public_url = origin_of(options.public_url);
  } else if (const auto lan = everywhere ? lan_address() : server.host; options.lan && lan) {
    if (!server.is_for_the_house || gateway::is_in_the_house(*lan))
      addresses.public_url = url_of(server, *lan);
  }
  return addresses;
}

void leave_at_once_on_signals() {
  for (const int signal : {SIGTERM, SIGINT}) std::ignore = std::signal(signal, leave_at_once);
}

}  // namespace baize::cli
