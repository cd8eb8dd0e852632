#include "tests/sim/abroad.h"

#include "engine/rules/chain/rules.h"
#include "engine/rules/roaming/rules.h"
#include "events/flat.h"

namespace baize::sim {
namespace {

/// As a restore leaves them, which no play can do.
Outcome<Nothing> stop_wallets(Context& at, const Nothing&) {
  if (!at.rows.find<chain::Membership>()) return not_found("chain");
  at.record(chain::StandingChanged{chain::Standing::restored});
  return Nothing{};
}

}  // namespace

const gateway::Routes& link_routes() {
  static const gateway::Routes routes = [] {
    using gateway::owners;
    gateway::Routes table;
    table.command("TELL", "/api/v1/progress", owners, chain::note_progress);
    table.command("TELL", "/api/v1/adopt", owners, chain::adopt);
    table.command("TELL", "/api/v1/restored", owners, stop_wallets);
    table.command("TELL", "/api/v1/hold", owners, roaming::place_hold);
    table.command("TELL", "/api/v1/notes", owners, roaming::take_notes);
    table.command("TELL", "/api/v1/send-home", owners, roaming::send_home);
    table.command("TELL", "/api/v1/acknowledge", owners, roaming::acknowledge);
    return table;
  }();
  return routes;
}

void Abroad::ask_peer(const chain::Peer& /*peer*/, sync::Request request, Then then) {
  std::optional<sync::Response> response;
  if (const auto& hold = request.hold; hold && hold->want.amount != Money{1313})
    response = {encode(roaming::Grant{hold->hold_id, hold->want, {{.amount = hold->want.amount}}})};
  loop_.post([response, then = std::move(then)]() mutable { then(std::move(response)); });
}

void Abroad::ask_to_invite(PlayerId /*player*/, Then then) { ask_peer({}, {}, std::move(then)); }

}  // namespace baize::sim
