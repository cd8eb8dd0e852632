#pragma once

#include <map>
#include <memory>

#include "engine/engine.h"
#include "engine/machine/lane.h"
#include "gateway/links/channel.h"
#include "gateway/links/settings.h"

namespace baize::gateway {

struct Site;

using Channels = std::map<outbox::Channel, Channel>;

/// The product's.
Channels channels_for(const LinkSettings& settings, const DataDirectory& directory);

/// Carries the outbox's messages out, and records what came of each. Only a server has one, so no
/// tool, replay or dry run sends anything. Use it from the engine's thread, and do not run the
/// engine's loop once it is gone.
class Courier {
 public:
  /// Adds what the books do not know to a parcel, on the engine's thread and just before it leaves.
  using Packer = std::function<void(outbox::Parcel& parcel)>;

  /// The product's. Whatever an earlier courier left underway is put in doubt.
  explicit Courier(Site& site);
  Courier(Engine& engine, Channels channels, Packer pack = {});
  Courier(const Courier&) = delete;
  Courier& operator=(const Courier&) = delete;
  ~Courier();

  /// Takes no more messages, and runs the loop until those underway have their results recorded.
  /// One that gets no answer within a few seconds is abandoned.
  void finish();

 private:
  /// From asking to attempt a message until its receipt is durable.
  struct Trip {
    outbox::Channel channel;
    VenueId venue_id;
    std::unique_ptr<Errand> errand;
    std::unique_ptr<Lane> lane;
  };

  void keep_looking();
  void look();
  void begin(const outbox::Message& message);
  void set_out(outbox::Parcel parcel);
  void record(const outbox::Receipt& receipt);
  void abandon_all();
  [[nodiscard]] bool is_wanted(MessageId id) const;

  Engine& engine_;
  Channels channels_;
  Packer pack_;
  std::map<MessageId, Trip> trips_;
  bool finishing_ = false;
};

}  // namespace baize::gateway
