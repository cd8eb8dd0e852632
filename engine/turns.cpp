#include "engine/turns.h"

namespace baize {

void Turns::join(Work work) {
  waiting_.push_back(std::move(work));
  start_next();
}

void Turns::start_next() {
  if (running_ == limits_.at_once || waiting_.empty()) return;
  ++running_;
  loop_.offload([this, work = std::move(waiting_.front())]() mutable -> Task {
    return [this, then = work()]() mutable {
      --running_;
      start_next();
      then();
    };
  });
  waiting_.pop_front();
}

}  // namespace baize
