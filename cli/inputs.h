#pragma once

// Files that are named on the command line. They are read before the books are opened, with the
// rights of whoever named them.

#include <cstdio>
#include <memory>
#include <string>

#include "engine/log/notes.h"
#include "events/outcome.h"

namespace baize::cli {

struct CloseFile {
  void operator()(std::FILE* file) const { std::ignore = std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// `-` is standard input. Null when it cannot be opened.
OpenFile open_input(const std::string& name);
/// Why the last opening or reading failed.
Refusing unreadable();
/// Adds to `bytes` until it has so many, or the file ends.
Outcome<void> fill(const OpenFile& file, std::string& bytes, std::size_t size);

/// It reads no further than it takes to know that the file is too large.
Outcome<std::string> read_input_file(const std::string& name, std::size_t limit);

/// Ends the command with a refusal that names the file.
[[noreturn]] void refuse_file(const std::string& name, const Refused& refusal);
std::string must_read(const std::string& name, std::size_t limit);

/// A verifier key is given as itself, or as the file that holds it.
std::string key_text(const std::string& given);
VerifierKey verifier_key(const std::string& given, std::string_view option = "--key");

}  // namespace baize::cli
