#pragma once

#include "gateway/links/nats.h"
#include "gateway/links/vigil.h"

namespace baize::core {

struct Settings {
  gateway::NatsServer nats;
  std::string postgres;
};

/// A Core's threads on NATS. They keep nothing that is not in PostgreSQL, so any number of workers
/// share the venues, and any may die at any time.
class Worker {
 public:
  /// `own_url` is where players reach it.
  Worker(Settings settings, std::string own_url);
  ~Worker();

 private:
  void take_shipments(gateway::Vigil& vigil);
  void answer_calls(gateway::Vigil& vigil);

  const Settings settings_;
  const std::string own_url_;
  gateway::Vigil intake_;
  gateway::Vigil desk_;
};

}  // namespace baize::core
