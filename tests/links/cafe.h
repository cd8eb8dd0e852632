#pragma once

#include "tests/outside_in/house.h"

namespace baize::testing::outside_in {

/// A served house at https://baize.example, whose clock stands at 20:00.
struct Cafe : House {
  /// `settings` holds NAME=VALUE.
  explicit Cafe(Words settings = {}, const std::string& name = "The Baize");

  /// Serves it again after a stop.
  void reopen();
  /// Such as "20:05:00".
  void at(const std::string& time) const;
  /// The id of a paid invoice for 2 × 3.50.
  [[nodiscard]] std::string sale(const std::string& description = "Tea") const;

  /// Waits until a message has been tried and is not underway. Gives its state and its fault, such
  /// as "queued unreachable".
  [[nodiscard]] std::string fate_of(const std::string& message) const;
  void wait_until_sent(const std::string& message) const;

  Client owner;

 private:
  Words settings_;
};

}  // namespace baize::testing::outside_in
