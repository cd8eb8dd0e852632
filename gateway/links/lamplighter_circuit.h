#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/directory.h"
#include "gateway/links/vigil.h"
#include "projections/lights/templates.h"

namespace baize::gateway {

/// Keeps one venue's lamps as its latest plan has them, on a thread of its own. It holds states and
/// never a queue of commands, so an outage leaves nothing to replay. No call waits for the broker.
class Circuit {
 public:
  struct Lamp {
    HallTableId table_id;
    lights::Switch relay;
    std::optional<lights::Greeting> greeting;
    bool in_play = false;
    bool is_lit = false;
  };

  struct Plan {
    /// Absent while the venue's lights are not active.
    std::optional<lights::Address> address;
    std::vector<Lamp> lamps;
  };

  Circuit(const DataDirectory& directory, VenueId venue, std::string client_id);

  void follow(Plan plan);
  /// Switches a free table's lamp over and back. It is forgotten if the connection is lost first.
  void pulse(HallTableId table);
  /// Connects afresh, with the password as it is now.
  void redial();
  void stop() { vigil_.stop(); }

  [[nodiscard]] lights::State state() const;
  [[nodiscard]] std::vector<lights::Presence> relays() const;

 private:
  class Line;

  void keep_up();
  [[nodiscard]] std::shared_ptr<const Plan> plan() const;

  const DataDirectory& directory_;
  const VenueId venue_;
  const std::string client_id_;
  std::atomic<lights::State> state_ = lights::State::connecting;
  std::atomic<bool> must_redial_ = false;

  mutable std::mutex mutex_;
  std::shared_ptr<const Plan> plan_ = std::make_shared<Plan>();
  std::set<HallTableId> pulses_asked_;
  /// What each relay last said of itself, by topic.
  std::map<std::string, std::string, std::less<>> greetings_;

  Vigil vigil_;
};

}  // namespace baize::gateway
