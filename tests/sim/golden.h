#pragma once

#include <string>

namespace baize::sim {

/// Writes a folder for tests/golden/: books that hold every kind of event, and their answers.
void write_golden(const std::string& folder);

}  // namespace baize::sim
