#pragma once

#include <optional>
#include <string>

#include "engine/log/merkle.h"
#include "events/id.h"

namespace baize {

/// How far the log is known to reach. It is kept outside RocksDB, which does not notice when the
/// end of its write-ahead log is gone. It may lag the log, and never leads it.
struct Head {
  Position position = 0;
  merkle::Hash root{};
};

/// Throws Damage when the file is missing or unsound.
Head read_head(const std::string& path);
void write_head(const std::string& path, const Head& head);

}  // namespace baize
