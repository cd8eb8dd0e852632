#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace baize::fuzz {

/// A parser under test.
struct Target {
  /// Sound inputs to start from.
  std::vector<std::string> seeds;
  /// May refuse an input in the ways that the parser states. Anything that it throws is a fault.
  std::function<void(std::string_view input)> run;
};

Target requests();
Target tables();
Target workbooks();
Target feeds();
Target hands();
Target events();
Target bundles();
Target checkpoints();

}  // namespace baize::fuzz
