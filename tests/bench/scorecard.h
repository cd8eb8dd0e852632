#pragma once

#include <string>
#include <string_view>

namespace baize::bench {

/// Every figure that has a target, for the table that ends a run.
class Scorecard {
 public:
  void at_least(double target, std::string_view unit, std::string_view what, double figure);
  void at_most(double target, std::string_view unit, std::string_view what, double figure);

  void print() const;
  [[nodiscard]] bool all_met() const { return all_met_; }

 private:
  void add(bool met, std::string_view target, std::string_view unit, std::string_view what,
           double figure);

  std::string lines_;
  bool all_met_ = true;
};

}  // namespace baize::bench
