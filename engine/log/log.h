#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "engine/log/head.h"
#include "engine/log/merkle.h"
#include "events/id.h"

namespace rocksdb {
class DB;
class Env;
}  // namespace rocksdb

namespace baize {

class DataDirectory;

/// Events' bytes, in order, waiting to be appended.
class Batch {
 public:
  void add(std::string_view event);
  void add(const Batch& more);

  [[nodiscard]] bool is_empty() const { return frames_.empty(); }
  [[nodiscard]] std::size_t size_in_bytes() const { return frames_.size(); }

 private:
  friend class Log;
  std::string frames_;
};

/// The truth: every event's bytes, and the Merkle tree over them. One thread appends; any may read.
class Log {
 public:
  static void create(const DataDirectory& directory);

  /// Opens whatever is there, for reading. `env` stands in for the disk's, if given.
  explicit Log(const DataDirectory& directory, rocksdb::Env* env = nullptr);
  /// A backup's, or a damaged one. It can only be read, and reaches as far as the caller says.
  Log(std::unique_ptr<rocksdb::DB> database, Position last);
  ~Log();

  /// Must come before append(). Throws Damage unless the log reaches its head with the same
  /// root, and has no hole where a crash could have left one.
  void resume();

  /// Returns once the events are on the disk. After a throw they may or may not be, and the log
  /// must be opened again to find out.
  void append(const Batch& batch);

  /// The last durable position.
  [[nodiscard]] Position last() const { return last_; }
  /// On the appending thread.
  [[nodiscard]] Head head() const { return {last_, frontier_.root()}; }
  [[nodiscard]] const std::string& head_path() const { return head_path_; }
  /// Returns once the head on the disk is at or past a durable position. From any thread.
  void secure(Position position) const;

  /// The hash of a complete subtree, as stored or from its events.
  [[nodiscard]] merkle::Hash subtree(int level, std::uint64_t index) const;

  [[nodiscard]] merkle::Frontier frontier_at(Position size) const;
  [[nodiscard]] Head head_at(Position size) const { return {size, frontier_at(size).root()}; }

  /// For a backup to copy.
  [[nodiscard]] rocksdb::DB& database() const { return *database_; }

  /// A clean close would still leave the newest events in the write-ahead log alone.
  void flush();

 private:
  friend class LogCursor;

  void check_recent_packs() const;

  std::string path_;
  std::string head_path_;
  std::unique_ptr<rocksdb::DB> database_;
  std::atomic<Position> last_ = 0;
  merkle::Frontier frontier_;
  bool resumed_ = false;

  mutable std::mutex securing_;
  mutable Position secured_ = 0;
};

}  // namespace baize
