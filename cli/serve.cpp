#include <unistd.h>

#include "cli/books.h"
#include "cli/commands.h"
#include "cli/first_run.h"
#include "cli/inputs.h"
#include "cli/links.h"
#include "cli/listening.h"
#include "cli/network.h"
#include "cli/terminal.h"
#include "engine/logging.h"
#include "gateway/api.h"
#include "gateway/links/courier.h"
#include "gateway/links/feed_readers.h"
#include "gateway/links/lamplighter.h"
#include "gateway/sync/link.h"
#include "gateway/transport/server.h"
#include "gateway/upkeep/caretaker.h"

namespace baize::cli {
namespace {

using logging::Level;

void name_addresses(gateway::Site& site, const gateway::ServerOptions& server,
                    const ServeOptions& options) {
  const Addresses addresses = addresses_of(server, options);
  site.local_url = addresses.local_url;
  site.public_url = addresses.public_url;
}

void link_up(gateway::Site& site, const gateway::LinkSettings& links) {
  site.links = links;
  if (links.push_contact.empty() && site.public_url.starts_with("https://")) {
    site.links.push_contact = site.public_url;
  }
}

void announce(const gateway::Site& site, const ServeOptions& options) {
  say("Baize is serving " + site.local_url);
  if (options.lan && site.public_url.empty())
    remark("This machine is on no network that phones could reach.");
  if (options.lan && !site.public_url.empty()) {
    say("On this network, open " + site.public_url);
    say_qr_code(site.public_url);
  }
  finish_output();
}

std::optional<gateway::SyncSettings> sync_settings(const ServeOptions& options) {
  if (!options.sync) return std::nullopt;
  gateway::SyncSettings settings{nats_at(*options.sync, "--sync")};
  if (options.core_key) settings.core_key = verifier_key(*options.core_key, "--core-key");
  return settings;
}

void log_progress(Position done, Position total) {
  constexpr Position step = 1 << 20;
  if (done % step == 0)
    logging::write(Level::info, "replaying the log", {{"done", done}, {"total", total}});
}

}  // namespace

Exit serve(const Common& common, const ServeOptions& options) try {
  auto listening = server_options(options);
  const auto links = link_settings();
  const auto sync = sync_settings(options);
  const Level level = options.verbose ? Level::debug : Level::info;
  leave_at_once_on_signals();
  become_owner_of(common.data);
  if (options.setup && DataDirectory::is_vacant(common.data)) {
    logging::write_json_from(level);
    if (!serve_wizard(common.data, options, listening)) return Exit::fine;
  }
  const auto directory = claim(common.data);
  if (!directory) throw StoreError("another server is already running on " + common.data);
  logging::write_json_from(level);
  end_first_run(common.data);

  // After a failed write, memory may be ahead of the disk. All of it goes, and the store is read
  // again.
  for (bool first = true;; usleep(1'000'000)) try {
      Engine engine(*directory, {.progress = log_progress});
      gateway::Api api(engine);
      std::optional<gateway::Server> server(std::in_place, api, listening);
      listening.port = server->port();
      listening.listener.reset();
      name_addresses(api.site(), listening, options);
      link_up(api.site(), links);
      gateway::Courier courier(api.site());
      const gateway::Caretaker caretaker(api.site());
      const gateway::FeedReaders readers(api.site());
      gateway::Lamplighter lamplighter(api.site());
      std::optional<gateway::Link> link;
      if (sync) link.emplace(api.site(), *sync);
      if (std::exchange(first, false)) announce(api.site(), options);
      logging::write(Level::info, "serving",
                     {{"url", api.site().local_url}, {"position", engine.position()}});

      const bool signalled = server->run();
      courier.finish();
      server.reset();
      leave_at_once_on_signals();
      if (signalled) {
        logging::write(Level::info, "stopping", {{"position", engine.durable()}});
        return Exit::fine;
      }
    } catch (const DiskFull& error) {
      if (first) throw;
      logging::write(Level::error, "waiting for room on the disk", {{"error", error.what()}});
    }
} catch (const gateway::BadOptions& error) {
  throw Failure(Exit::refused, error.what());
}

}  // namespace baize::cli
