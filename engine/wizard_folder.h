#pragma once

#include <string_view>

namespace baize {

/// Where the wizard keeps its link and its answers, in a data directory that has no books yet.
inline constexpr std::string_view wizard_folder = "setup-wizard";

}  // namespace baize
