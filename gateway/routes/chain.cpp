// A venue's side of its chain.

#include "projections/chain/chain.h"

#include "engine/rules/chain/rules.h"
#include "engine/rules/roaming/rules.h"
#include "gateway/routes/areas.h"
#include "gateway/sync/spending.h"
#include "gateway/sync/wire.h"
#include "projections/players/players.h"
#include "projections/roaming/roaming.h"
#include "projections/wallet/wallets.h"

namespace baize::gateway {
namespace {

void show_link(const CallPtr& call, const chain::ShowLink&) {
  const Site& site = call->site;
  const auto read = [&site](const Reading& at) {
    chain::LinkView view = chain::view_of_link(at);
    view.position = site.engine.position();
    view.key = site.engine.archive().signer.verifier().text();
    if (!site.neighbours) return Value::of(std::move(view));

    const Neighbours::State state = site.neighbours->state();
    view.is_syncing = true;
    view.trouble = state.trouble;
    view.delivered = state.delivered;
    view.heard_at = state.heard_at;
    if (state.standing > chain::Standing::restored) view.standing = *state.standing;
    return Value::of(std::move(view));
  };
  call->site.engine.read(call->venue_id, read,
                         [call](const Answer& answer) { call->answer(answer); });
}

template <class Request>
void show_home_wallet(const CallPtr& call, const Request& request) {
  Site& site = call->site;
  const auto* player = players::find_player(site.engine.rows(), request.player_id);
  if (!player) return call->answer(not_found("player_id"));
  const PlayerId id = player->id;
  if (const auto home = chain::home_of(site.engine.rows(), id)) {
    return ask_home(
        site, *home, {.wallet = roaming::ShowHomeWallet{id}},
        [call](const std::optional<sync::Response>& response) {
          call->answer(sync::reply_in<wallet::WalletView>(response, Refusal::home_unreachable));
        });
  }
  site.engine.read(
      call->venue_id,
      [id](const Reading& at) {
        return wallet::show_wallet(at, {id}).map(Value::of<wallet::WalletView>);
      },
      [call](const Answer& answer) { call->answer(answer); });
}

template <class Request>
void issue_core_link(const CallPtr& call, const Request& request) {
  const auto* player = players::find_player(call->site.engine.rows(), request.player_id);
  if (!player) return call->answer(not_found("player_id"));
  if (!call->site.neighbours) return call->answer(refuse(Refusal::core_unreachable));
  call->site.neighbours->ask_to_invite(
      player->id, [call](const std::optional<sync::Response>& response) {
        call->answer(sync::reply_in<staff::Issued>(response, Refusal::core_unreachable));
      });
}

}  // namespace

void add_chain_routes(Routes& table) {
  using wallet::WalletView;
  table.service<chain::LinkView>("GET", "/api/v1/chain", readers, show_link);
  table.command("POST", "/api/v1/chain/resume-wallets", operators, chain::resume_wallets)
      .for_all_venues();
  table
      .service<staff::Issued>("POST", "/api/v1/players/{player_id}/core-links", operators,
                              issue_core_link<chain::IssueCoreLink>)
      .noted_as(trail::Activity::access);
  table.service<staff::Issued>("POST", "/api/v1/me/core-link", members,
                               issue_core_link<chain::IssueMyCoreLink>);

  table.service<WalletView>("GET", "/api/v1/wallets/{player_id}/home", readers,
                            show_home_wallet<roaming::ShowHomeWallet>);
  table.service<WalletView>("GET", "/api/v1/me/wallet/home", members,
                            show_home_wallet<roaming::ShowMyHomeWallet>);
  table.command("POST", "/api/v1/wallets/{player_id}/thaw", operators, roaming::thaw);
  table.query("/api/v1/roaming", readers, roaming::show_roaming).live("/ws/roaming");
  table
      .command("POST", "/api/v1/roaming/holds/{hold_id}/release", operators, roaming::force_release)
      .for_all_venues();
  table.command("POST", "/api/v1/roaming/adjustments", managers, roaming::adjust_debt)
      .for_all_venues();
  table.command("POST", "/api/v1/roaming/payments", managers, roaming::pay_venue).for_all_venues();
}

}  // namespace baize::gateway
