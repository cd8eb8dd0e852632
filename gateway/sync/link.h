#pragma once

#include <array>
#include <map>

#include "gateway/site.h"
#include "gateway/sync/uplink.h"

namespace baize::gateway {

/// A venue's place in its chain, for as long as its server runs. No thread of it ever makes the
/// writer wait. Wallets go from venue to venue over a line of their own, and so need NATS but not
/// Core.
class Link final : public Neighbours {
 public:
  Link(Site& site, const SyncSettings& settings);
  ~Link() override;

  [[nodiscard]] State state() const override { return uplink_.state(); }
  [[nodiscard]] bool can_ask() const override;
  void ask_peer(const chain::Peer& peer, sync::Request request, Then then) override;
  void ask_to_invite(PlayerId player, Then then) override;

 private:
  using Asking = absl::AnyInvocable<std::optional<sync::Response>(const nats::Connection&)>;

  void ask_aside(Asking asking, Then then);
  [[nodiscard]] std::optional<sync::Response> ask(const nats::Connection& connection,
                                                  const chain::Peer& peer,
                                                  const sync::Request& request) const;

  void listen(Vigil& vigil);
  void answer_core(const Doorway& books, const nats::Connection& connection,
                   const nats::Message& message);
  void answer(const Doorway& books, const nats::Connection& connection,
              const nats::Message& message);

  void send_notes(Vigil& vigil);
  /// False when the peer did not answer.
  bool send_notes_to(const Doorway& books, const chain::Peer& peer);

  Site& site_;
  const Identity identity_;
  nats::Line line_;
  std::atomic<bool> is_listening_ = false;
  /// When each peer that did not answer is next tried, by uptime.
  std::map<VenueId, Duration> resting_;
  Uplink uplink_;
  Vigil listener_;
  Vigil sender_;
  /// How many requests each lane has in hand.
  std::array<std::atomic<int>, 4> asking_{};
  std::array<Lane, 4> lanes_;
};

}  // namespace baize::gateway
