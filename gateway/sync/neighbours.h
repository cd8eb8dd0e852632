#pragma once

#include <absl/functional/any_invocable.h>

#include <optional>
#include <string>

#include "schemas/sync.h"

namespace baize::gateway {

/// The rest of the chain, as a venue's routes see it. Use it from the loop's thread.
class Neighbours {
 public:
  /// Called once, later, on the loop's thread. Nothing means that no answer came.
  using Then = absl::AnyInvocable<void(std::optional<sync::Response>)>;

  struct State {
    std::optional<std::string> trouble;
    /// As Core last gave them.
    std::optional<chain::Standing> standing;
    std::optional<Position> delivered;
    std::optional<Instant> heard_at;
    /// There has been trouble for long enough that staff should know.
    bool is_overdue = false;
  };

  virtual ~Neighbours() = default;

  [[nodiscard]] virtual State state() const = 0;
  /// False when asking would be in vain.
  [[nodiscard]] virtual bool can_ask() const = 0;
  virtual void ask_peer(const chain::Peer& peer, sync::Request request, Then then) = 0;
  /// For a link that signs the player in at Core.
  virtual void ask_to_invite(PlayerId player, Then then) = 0;
};

}  // namespace baize::gateway
