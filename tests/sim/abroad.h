#pragma once

// The rest of a chain, as far as one venue's crashes need it.

#include "engine/machine/loop.h"
#include "gateway/routes/table.h"
#include "gateway/sync/neighbours.h"

namespace baize::sim {

/// The rules that only a link runs, as routes with the method `TELL`, so that a play can run them.
const gateway::Routes& link_routes();

/// Every other venue. It holds whatever it is asked to, but is silent about 13.13.
class Abroad final : public gateway::Neighbours {
 public:
  explicit Abroad(Loop& loop) : loop_(loop) {}

  [[nodiscard]] State state() const override { return {}; }
  [[nodiscard]] bool can_ask() const override { return true; }
  void ask_peer(const chain::Peer& peer, sync::Request request, Then then) override;
  void ask_to_invite(PlayerId player, Then then) override;

 private:
  Loop& loop_;
};

}  // namespace baize::sim
