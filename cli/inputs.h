#pragma once

// Files that are named on the command line. They are read before the books are opened, with the
// rights of whoever named them.

#include <string>

#include "events/outcome.h"

namespace baize::cli {

/// `-` is standard input. It reads no further than it takes to know that the file is too large.
Outcome<std::string> read_input_file(const std::string& name, std::size_t limit);

/// Ends the command with a refusal that names the file.
[[noreturn]] void refuse_file(const std::string& name, const Refused& refusal);
std::string must_read(const std::string& name, std::size_t limit);

/// A verifier key is given as itself, or as the file that holds it.
std::string key_text(const std::string& given);

}  // namespace baize::cli
