#include "cli/first_run.h"

#include <cstdlib>
#include <filesystem>

#include "cli/listening.h"
#include "cli/network.h"
#include "cli/terminal.h"
#include "gateway/setup/porch.h"

namespace baize::cli {
namespace {

void announce_wizard(const gateway::Wizard& wizard, const Addresses& addresses) {
  const std::string page = "/setup#" + wizard.token();
  const std::string local = addresses.local_url + page;
  const std::string link = addresses.public_url.empty() ? local : addresses.public_url + page;
  wizard.post_link(link == local ? link + "\n" : link + "\n" + local + "\n");

  say("To set Baize up, open " + link);
  if (link != local) {
    say("On this machine, open " + local);
    say_qr_code(link);
  }
  finish_output();
  remark("Whoever finishes the wizard owns these books, so give the link to nobody else.");
}

}  // namespace

bool serve_wizard(const std::string& data, const ServeOptions& options,
                  gateway::ServerOptions& listening) {
  gateway::Wizard wizard(data);
  gateway::Porch porch(wizard);
  {
    gateway::Server server(porch, listening);
    listening.port = server.port();
    const Addresses addresses = addresses_of(listening, options);
    porch.public_url = addresses.public_url;
    announce_wizard(wizard, addresses);
    listening.listener = server.run_and_hand_over([&] { return wizard.is_over(); });
  }
  leave_at_once_on_signals();
  return listening.listener.has_value();
}

void end_first_run(const std::string& data) {
  gateway::Wizard::clear_away(data);
  const char* mark = std::getenv("BAIZE_FIRST_RUN");  // NOLINT(concurrency-mt-unsafe)
  if (!mark || !exists(mark) || is_folder(mark) || bytes_in(mark) > 0) return;
  remove_tree(mark);
  sync_folder(std::filesystem::absolute(mark).parent_path());
}

}  // namespace baize::cli
