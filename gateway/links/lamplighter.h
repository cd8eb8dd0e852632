#pragma once

namespace baize::gateway {

struct Site;

class Lamplighter {
 public:
  explicit Lamplighter(Site&) {}
};

}  // namespace baize::gateway
