#pragma once

#include <cstdint>
#include <iterator>

namespace baize::sim {

/// SplitMix64. The standard's distributions differ between libraries, and a seed must not.
class Chance {
 public:
  explicit Chance(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  /// Both ends are included.
  std::int64_t between(std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(most - least + 1));
  }
  bool one_in(std::int64_t times) { return between(1, times) == 1; }

  template <class Items>
  auto& pick(Items& items) {
    return *std::next(std::begin(items), between(0, std::ssize(items) - 1));
  }
  template <class Item>
  Item pick(std::initializer_list<Item> items) {
    return *(items.begin() + between(0, std::ssize(items) - 1));
  }

  /// Another stream, which draws nothing more from this one.
  Chance fork() { return Chance(next()); }

 private:
  std::uint64_t state_;
};

}  // namespace baize::sim
