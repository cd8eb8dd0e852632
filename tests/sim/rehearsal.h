#pragma once

#include <string>
#include <vector>

#include "tests/sim/stage.h"

namespace baize::sim {

/// Goes through every play once, with nothing going wrong. Gives the lines that did not go as they
/// are written.
std::vector<std::string> rehearse(Stage& stage,
                                  const std::function<void(const Ask&)>& before_each = {});

}  // namespace baize::sim
