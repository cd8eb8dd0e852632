#include "engine/side_database.h"

#include <fmt/core.h>
#include <rocksdb/write_batch.h>

#include "engine/database.h"
#include "engine/files.h"
#include "engine/logging.h"
#include "events/errors.h"
#include "events/text.h"

namespace baize {
namespace {

/// How many writes it is known to hold. As with the log's head, RocksDB would not miss them.
constexpr auto mark_file = "/reached";

rocksdb::Options side_options() {
  auto options = database_options();
  options.write_buffer_size = 1 << 20;
  // A write torn by a power cut was never acknowledged, and must not keep the venue shut.
  options.wal_recovery_mode = rocksdb::WALRecoveryMode::kPointInTimeRecovery;
  return options;
}

/// Under another name first, so that a folder with this one is never half made.
void create(const std::string& path) {
  auto options = side_options();
  options.create_if_missing = true;
  const std::string draft = path + ".new";
  remove_tree(draft);
  make_folder(draft);
  open_database(options, draft);
  rename_tree(draft, path);
}

}  // namespace

SideDatabase::SideDatabase(std::string path) : path_(std::move(path)) {
  if (!exists(path_)) create(path_);
  if (!exists(path_ + "/CURRENT")) throw Damage(path_ + "/CURRENT is missing");
  const auto reached = parse_integer(read_if_sound(path_ + mark_file).value_or("0")).value_or(0);
  const auto database = read();
  check(database->VerifyChecksum(), path_);
  if (const auto held = database->GetLatestSequenceNumber(); std::cmp_less(held, reached))
    throw Damage(fmt::format("{} holds {} changes, and once held {}", path_, held, reached));
}

SideDatabase::~SideDatabase() {
  if (!was_written_ || !database_) return;
  try {
    check(database_->Flush({}), path_);
    mark(*database_);
  } catch (const StoreError& error) {
    logging::write(logging::Level::warning, "a database was not closed cleanly",
                   {{"error", error.what()}});
  }
}

std::shared_ptr<rocksdb::DB> SideDatabase::read() const {
  const std::scoped_lock lock(mutex_);
  if (!database_) database_ = open_database(side_options(), path_);
  return database_;
}

void SideDatabase::write(rocksdb::WriteBatch& batch, Care care) {
  const auto try_once = [&] {
    auto status = read()->Write(care == Care::none ? rocksdb::WriteOptions() : synced(), &batch);
    const std::scoped_lock lock(mutex_);
    if (!status.ok()) database_.reset();
    return status;
  };
  // The first refusal may be of a database that was opened while the disk was full.
  if (!try_once().ok()) check(try_once(), path_);
  was_written_ = true;
  if (care == Care::marked) mark(*read());
}

void SideDatabase::mark(const rocksdb::DB& database) const {
  replace_checked(path_ + mark_file, std::to_string(database.GetLatestSequenceNumber()));
}

}  // namespace baize
