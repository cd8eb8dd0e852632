#pragma once

// What a venue's server and a Core's have in common.

#include "cli/commands.h"
#include "gateway/transport/server.h"

namespace baize::cli {

gateway::ServerOptions server_options(const ServeOptions& options);
std::string url_of(const gateway::ServerOptions& server, const std::string& host);
bool listens_everywhere(const gateway::ServerOptions& server);

/// As a Site has them.
struct Addresses {
  std::string local_url;
  std::string public_url;
};
Addresses addresses_of(const gateway::ServerOptions& server, const ServeOptions& options);

/// While no server listens for signals there is nothing to drain, and any start can be cut short.
void leave_at_once_on_signals();

}  // namespace baize::cli
