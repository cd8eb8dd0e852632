#pragma once

#include <deque>
#include <mutex>

#include "gateway/links/doorway.h"
#include "gateway/sync/neighbours.h"
#include "gateway/sync/shipments.h"
#include "gateway/sync/wire.h"

namespace baize::gateway {

/// Who these books are on the wire. None of it changes while they are open.
struct Identity {
  explicit Identity(const Engine& engine);

  const Signer& signer;
  std::string handle;
  std::vector<chain::Era> eras;
  VenueId seat_id;
};

struct SyncSettings {
  NatsServer nats;
  /// The only Core to believe. Without it: the one that the books joined, or else the first to
  /// answer.
  std::optional<VerifierKey> core_key;
};

/// A venue's thread towards its Core. It calls, takes in what Core says, and ships the log. It
/// keeps nothing: Core says each time how far it has got, and the log is the buffer.
class Uplink {
 public:
  Uplink(Engine& engine, const Identity& identity, SyncSettings settings);

  // These are for any thread.
  [[nodiscard]] Neighbours::State state() const;
  /// Nothing until Core has greeted it.
  [[nodiscard]] std::optional<sync::Cipher> cipher() const;
  /// As far as its last answer tells.
  [[nodiscard]] Instant time_at_core() const;
  void hear_of(const sync::Delivery& delivery);
  void stop() { vigil_.stop(); }

 private:
  /// What other threads see.
  struct Shared {
    std::optional<sync::Cipher> cipher;
    std::optional<chain::Standing> standing;
    Position delivered = 0;
    std::optional<Instant> heard_at;
    /// Core's clock, less this machine's uptime.
    Instant clock_base;
    /// The uptime at which all was last well.
    Duration well_at;
  };

  void keep_in_touch(Vigil& vigil);
  void greet(const nats::Connection& connection);
  /// Gives the time to wait before the next.
  Duration call(const nats::Connection& connection);
  sync::Call compose_call();
  [[nodiscard]] bool agrees_with(const sync::Delivery& delivery) const;
  /// False while it ships nothing.
  bool ship(const nats::Connection& connection);
  [[nodiscard]] Shared shared() const;

  Engine& engine_;
  const Identity& identity_;
  const Log& log_;
  SyncSettings settings_;

  std::optional<Position> offered_;
  std::optional<sync::Delivery> disputed_;
  sync::Packer packer_;
  /// The last positions of the shipments that are not yet delivered.
  std::deque<Position> underway_;
  Duration progress_at_;
  Duration patience_;
  std::size_t room_ = sync::Packer::most_bytes;
  /// The key of the Core that greeted it.
  std::string core_key_;

  mutable std::mutex mutex_;
  Shared shared_;
  Vigil vigil_;
};

}  // namespace baize::gateway
