#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/store/views.h"

namespace baize {

/// Finds idempotency keys in the snapshots. Nearly every key is new, so a Bloom filter answers
/// first. There is one for each bucket, built when first asked, so start-up reads none of them.
class RequestFilter {
 public:
  /// The positions, up to `last`, that may hold the key.
  std::vector<Position> candidates(const Views& views, Position last, Digest key);

  /// Takes in the keys of a snapshot that has just been written.
  void add(const EventIndex& index);

 private:
  struct Bloom {
    std::vector<std::uint64_t> words;  ///< Empty until built.
    std::size_t count = 0;

    void add(std::uint32_t tag);
    [[nodiscard]] bool may_have(std::uint32_t tag) const;
  };

  std::array<Bloom, 1 << request_bucket_bits> blooms_;
};

}  // namespace baize
