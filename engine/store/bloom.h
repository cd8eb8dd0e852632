#pragma once

#include <cstddef>
#include <cstdint>

namespace baize {

/// Where a hash falls in a Bloom filter: five bits of one word, so that a lookup touches one cache
/// line. At four keys to a word one stranger in 200 gets through.
struct BloomBits {
  BloomBits(std::uint32_t hash, std::size_t words) : word((hash * words) >> 32) {
    std::uint64_t mixed = hash * 0x9e37'79b9'7f4a'7c15U;
    for (int count = 0; count < 5; ++count, mixed <<= 6) mask |= std::uint64_t{1} << (mixed >> 58);
  }

  [[nodiscard]] bool are_in(std::uint64_t bits) const { return (~bits & mask) == 0; }

  std::size_t word;
  std::uint64_t mask = 0;
};

}  // namespace baize
