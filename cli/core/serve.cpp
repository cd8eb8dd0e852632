#include "cli/core/office.h"
#include "cli/links.h"
#include "cli/listening.h"
#include "cli/network.h"
#include "cli/terminal.h"
#include "engine/logging.h"
#include "gateway/core/office/api.h"

namespace baize::cli {

Exit serve_core(const CoreOptions& core, const ServeOptions& options) try {
  auto listening = server_options(options);
  const core::Settings settings{nats_at(core.nats, "--nats"), core.postgres};
  const std::string public_url = options.public_url.empty() ? "" : origin_of(options.public_url);
  leave_at_once_on_signals();
  core::Api api(settings, Office(core).signer);
  logging::write_json_from(options.verbose ? logging::Level::debug : logging::Level::info);

  std::optional<gateway::Server> server(std::in_place, api, listening);
  listening.port = server->port();
  const std::string local_url =
      url_of(listening, listens_everywhere(listening) ? "127.0.0.1" : listening.host);
  const std::string& own_url = public_url.empty() ? local_url : public_url;
  api.set_own_url(own_url);
  const core::Worker worker(settings, own_url);
  say("Baize is serving " + local_url);
  finish_output();

  server->run();
  server.reset();
  leave_at_once_on_signals();
  return Exit::fine;
} catch (const gateway::BadOptions& error) {
  throw Failure(Exit::refused, error.what());
}

}  // namespace baize::cli
