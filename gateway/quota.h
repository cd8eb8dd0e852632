#pragma once

#include <cstddef>
#include <memory>

namespace baize::gateway {

/// Something of which only so much may be held at once. For one thread.
class Quota {
 public:
  /// What it holds is given back when it goes, which may be after the quota has.
  using Share = std::shared_ptr<void>;

  explicit Quota(std::size_t most) : most_(most) {}

  /// Null when there is not that much left.
  [[nodiscard]] Share take(std::size_t amount) {
    if (amount > most_ - *held_) return nullptr;
    *held_ += amount;
    return {held_.get(), [held = held_, amount](void*) { *held -= amount; }};
  }

  [[nodiscard]] bool is_unused() const { return *held_ == 0; }

 private:
  std::size_t most_;
  std::shared_ptr<std::size_t> held_ = std::make_shared<std::size_t>();
};

}  // namespace baize::gateway
