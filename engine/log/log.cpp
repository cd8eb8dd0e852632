#include "engine/log/log.h"

#include <fmt/core.h>
#include <rocksdb/write_batch.h>

#include "engine/directory.h"
#include "engine/log/layout.h"
#include "engine/log/reader.h"
#include "engine/log/recovery.h"
#include "events/errors.h"

namespace baize {

void Batch::add(std::string_view event) { layout::append_framed(frames_, event, 0); }
void Batch::add(const Batch& more) { frames_ += more.frames_; }

void Log::create(const DataDirectory& directory) {
  auto options = database_options();
  options.create_if_missing = true;
  open_database(options, directory / "log");
  write_head(directory / "head", {0, merkle::Frontier().root()});
}

Log::Log(const DataDirectory& directory, rocksdb::Env* env)
    : path_(directory / "log"),
      head_path_(directory / "head"),
      database_(open_log_database(directory, env)),
      last_(last_position(*database_)) {}

Log::Log(std::unique_ptr<rocksdb::DB> database, Position last)
    : path_(database->GetName()), database_(std::move(database)), last_(last) {}

Log::~Log() = default;

void Log::resume() {
  const Head head = read_head(head_path_);
  if (last_ < head.position) {
    throw Damage(fmt::format("{} ends at position {}, but {} shows that it once reached {}", path_,
                             last_.load(), head_path_, head.position),
                 last_ + 1);
  }
  check_recent_packs();
  if (frontier_at(head.position).root() != head.root) {
    throw Damage(fmt::format("{} does not have the root that {} records for position {}", path_,
                             head_path_, head.position));
  }
  frontier_ = frontier_at(last_);
  secured_ = head.position;
  resumed_ = true;
}

/// Zeroed pages in a write-ahead log are skipped without a word, and leave a hole. Only what
/// fits in the write buffers can have come from one, so the walk is bounded.
void Log::check_recent_packs() const {
  const auto options = database_->GetOptions();
  auto budget =
      static_cast<std::int64_t>(options.write_buffer_size) * (options.max_write_buffer_number + 1);
  LogCursor cursor(*this);
  for (Position position = last_; position > 0 && budget > 0; --position) {
    budget -= std::ssize(cursor.at(position).bytes);
  }
}

void Log::append(const Batch& batch) {
  ensure(std::exchange(resumed_, false), "the log is not ready to be appended to");
  rocksdb::WriteBatch write;
  std::vector<merkle::Node> nodes;
  std::string pack;
  Position position = last_;
  for (std::string_view rest = batch.frames_; !rest.empty(); pack.clear()) {
    for (int count = 0; count < layout::events_per_pack && !rest.empty(); ++count, ++position) {
      const std::string_view event = layout::take_framed(rest)->bytes;
      const auto leaf = merkle::leaf_hash(event);
      frontier_.append(leaf, layout::lowest_stored_level, nodes);
      layout::append_framed(pack, event, layout::check_of(leaf));
    }
    check(write.Put(layout::pack_key(position), pack), path_);
  }
  for (const auto& node : nodes) {
    check(write.Put(layout::node_key(node.level, node.index), merkle::bytes_of(node.hash)), path_);
  }
  check(database_->Write(synced(), &write), path_);
  last_ = position;
  resumed_ = true;
}

void Log::secure(Position position) const {
  const std::scoped_lock lock(securing_);
  if (position <= secured_) return;
  const Head head = head_at(last_);
  write_head(head_path_, head);
  secured_ = head.position;
}

merkle::Hash Log::subtree(int level, std::uint64_t index) const {
  const auto first = static_cast<Position>(index << level) + 1;
  if (level < layout::lowest_stored_level) {
    LogCursor cursor(*this);
    merkle::Frontier tree;
    for (Position position = first; position < first + (Position{1} << level); ++position) {
      tree.append(cursor.leaf_at(position));
    }
    return tree.root();
  }
  std::string bytes;
  const auto status = database_->Get({}, layout::node_key(level, index), &bytes);
  if (!status.IsNotFound()) check(status, path_);
  const auto hash = merkle::hash_from(bytes);
  if (!hash) {
    throw Damage(fmt::format("{} lacks the hash of the {} events from position {}", path_,
                             Position{1} << level, first),
                 first);
  }
  return *hash;
}

merkle::Frontier Log::frontier_at(Position size) const {
  return {static_cast<std::uint64_t>(size),
          [this](int level, std::uint64_t index) { return subtree(level, index); }};
}

void Log::flush() { check(database_->Flush({}), path_); }

}  // namespace baize
