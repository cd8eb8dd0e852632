#pragma once

#include <rocksdb/db.h>

#include <memory>

#include "engine/directory.h"
#include "events/id.h"

namespace baize {

/// Opens the log's database. A power cut can leave the last write at full length but damaged,
/// which RocksDB refuses. When only that write is damaged and it lies past the head, its bytes are
/// copied to `set-aside/` and the log opens without it. Any other damage throws.
std::unique_ptr<rocksdb::DB> open_log_database(const DataDirectory& directory, rocksdb::Env* env);

Position last_position(rocksdb::DB& database);

}  // namespace baize
