#pragma once

#include <map>
#include <memory>
#include <optional>

#include "schemas/lights_api.h"

namespace baize::gateway {

class Circuit;
struct Site;

/// Ten times a second, works out from the rows what every lamp should be, and hands that to its
/// venue's circuit once it is durable. Only a server has one. Use it from the engine's thread, and
/// do not run the engine's loop once it is gone.
class Lamplighter {
 public:
  explicit Lamplighter(Site& site);
  Lamplighter(const Lamplighter&) = delete;
  Lamplighter& operator=(const Lamplighter&) = delete;
  ~Lamplighter();

  /// Whether the venue has an active broker, and the last attempt to reach it or log in failed.
  [[nodiscard]] bool is_out_of_reach(VenueId venue) const;
  /// Null for a venue that has never had a broker.
  [[nodiscard]] Circuit* circuit_of(VenueId venue) const;

 private:
  void keep_looking();
  void hand_over_plan(const lights::Broker& broker);

  Site& site_;
  std::map<VenueId, std::shared_ptr<Circuit>> circuits_;
  /// The position of the last plans. Absent while time alone can change them.
  std::optional<Position> planned_at_;
};

}  // namespace baize::gateway
