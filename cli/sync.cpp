#include <fmt/core.h>

#include "cli/books.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "events/text.h"
#include "schemas/chain_api.h"

namespace baize::cli {

Exit show_sync(const Common& common) {
  const auto link = Books(common.data).ask<chain::LinkView>(chain::ShowLink{});
  if (common.json) {
    say_json(json_of(link));
    return Exit::fine;
  }
  say_table(
      "", "ll",
      {{"Key", link.key},
       {"Organisation", link.organisation.value_or("none yet")},
       {"Link", link.is_syncing ? link.trouble.value_or("up") : "no server is running with --sync"},
       {"Standing", link.organisation ? spaced(name_of(link.standing)) : "in no chain"},
       {"Position", std::to_string(link.position)},
       {"Delivered", link.delivered
                         ? fmt::format("{}, as of {}", *link.delivered, to_text(*link.heard_at))
                         : "not known"},
       {"Other venues", std::to_string(link.peers.size())}});
  for (const auto& [topic, id, label, code] : link.postponed) {
    say(fmt::format("postponed: {} {}: {}", spaced(name_of(topic)), label.value_or(to_text(id)),
                    refuse(code).value().message));
  }
  return Exit::fine;
}

}  // namespace baize::cli
