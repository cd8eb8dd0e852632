#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "engine/store/views.h"

namespace baize {

/// The rows as they were: the nearest snapshot, and the events since, replayed by the same
/// reducers. The last few are kept, so that stepping through a night replays each event once.
/// Safe from any thread.
class Pasts : public std::enable_shared_from_this<Pasts> {
 public:
  Pasts(const Catalogue& catalogue, const Log& log, std::shared_ptr<Views> views);
  ~Pasts();

  /// At a durable commit mark. They are the caller's alone until it lets go of them.
  std::shared_ptr<const RowSource> at(Position position);

 private:
  struct Past;

  std::unique_ptr<Past> take_nearest(Position position);
  void keep(std::unique_ptr<Past> past);

  const Catalogue& catalogue_;
  const Log& log_;
  std::shared_ptr<Views> views_;
  std::mutex mutex_;
  /// The longest unused first.
  std::vector<std::unique_ptr<Past>> idle_;
};

}  // namespace baize
