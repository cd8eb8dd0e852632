#include "gateway/access/attempts.h"

#include <algorithm>

#include "engine/machine/time.h"

namespace baize::gateway {
namespace {

constexpr std::size_t most_keys = 50'000;

}  // namespace

Duration Attempts::wait(const std::string& key) const {
  const auto found = tallies_.find(key);
  if (found == tallies_.end() || found->second.count < allowed_) return {};
  return std::max(found->second.until - uptime(), Duration{});
}

void Attempts::count(const std::string& key) {
  const Duration now = uptime();
  // When full, forget the lapsed and then the mildest, so that a flood frees nobody who is held.
  for (int mildest = 0; tallies_.size() >= most_keys; ++mildest) {
    std::erase_if(tallies_, [&](const auto& entry) {
      return entry.second.until <= now || entry.second.count <= mildest;
    });
  }
  Tally& tally = tallies_[key];
  if (tally.until <= now) tally = {0, now + window};
  ++tally.count;
}

void Attempts::take_back(const std::string& key) {
  const auto found = tallies_.find(key);
  if (found != tallies_.end() && --found->second.count <= 0) tallies_.erase(found);
}

}  // namespace baize::gateway
