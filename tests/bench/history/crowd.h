#pragma once

#include <cstdint>
#include <random>
#include <string>
#include <unordered_set>
#include <vector>

namespace baize::bench {

/// Who comes, and what chance brings. Its seed is fixed, so every run plays the same history.
class Crowd {
 public:
  explicit Crowd(std::vector<std::string> players) : players_(std::move(players)) {}

  /// Someone who has not been in tonight. A twentieth of the players make most of the visits.
  const std::string& arrival() {
    for (;;) {
      const std::size_t among = draw(1, 5) == 1 ? players_.size() : players_.size() / 20;
      const std::size_t index = random_() % among;
      if (tonight_.insert(index).second) return players_[index];
    }
  }

  void go_home() { tonight_.clear(); }

  /// Both ends included.
  std::int64_t draw(std::int64_t least, std::int64_t most) {
    return least + static_cast<std::int64_t>(index_below(most - least + 1));
  }
  std::size_t index_below(std::integral auto count) {
    return random_() % static_cast<std::size_t>(count);
  }

  /// What one of so many players takes from the table. The last takes what is left.
  std::int64_t take_stack(std::int64_t& chips, std::size_t seated) {
    const auto stack = seated == 1 ? chips : draw(0, 2 * chips / static_cast<std::int64_t>(seated));
    chips -= stack;
    return stack;
  }

  [[nodiscard]] const std::vector<std::string>& players() const { return players_; }

 private:
  std::vector<std::string> players_;
  std::unordered_set<std::size_t> tonight_;
  std::mt19937_64 random_;
};

}  // namespace baize::bench
