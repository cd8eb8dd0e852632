#pragma once

#include <memory>

#include "tests/sim/model.h"

namespace baize::sim {

/// Two WebSockets: one on every event, which resumes where it left off, and one on the tally's
/// game.
class Onlookers {
 public:
  void connect(Server& server, const Tally& tally);
  void hang_up();
  /// Takes what has come, and tells the model.
  void listen(Server& server, Model& model);

 private:
  std::shared_ptr<gateway::Feed> events_;
  std::shared_ptr<gateway::Feed> game_;
  Position last_event_ = 0;
};

}  // namespace baize::sim
