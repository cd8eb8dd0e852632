#include "engine/store/views.h"

#include <fmt/core.h>
#include <rocksdb/filter_policy.h>
#include <rocksdb/slice_transform.h>
#include <rocksdb/sst_file_writer.h>
#include <rocksdb/table.h>

#include <algorithm>
#include <cstring>

#include "engine/logging.h"
#include "engine/machine/random.h"
#include "engine/store/layout.h"
#include "events/flat.h"
#include "events/text.h"

namespace baize {
namespace {

namespace key = views_layout;

constexpr std::string_view format_key = "v";

std::string format_of(const Catalogue& catalogue) {
  return fmt::format("{} {}", key::version, catalogue.row_format());
}

rocksdb::Options views_options() {
  auto options = database_options();
  auto table = *options.table_factory->GetOptions<rocksdb::BlockBasedTableOptions>();
  table.filter_policy.reset(rocksdb::NewBloomFilterPolicy(10));
  table.whole_key_filtering = false;
  table.block_cache = rocksdb::NewLRUCache(32 << 20);

  // Each block has a checksum. That of a whole file serves only backups, which leave views out.
  options.file_checksum_gen_factory = nullptr;
  options.table_factory.reset(rocksdb::NewBlockBasedTableFactory(table));
  options.prefix_extractor.reset(rocksdb::NewCappedPrefixTransform(key::row_prefix_size));
  // Every snapshot spans every table, which levelled compaction would rewrite over and over.
  options.compaction_style = rocksdb::kCompactionStyleUniversal;
  options.level0_file_num_compaction_trigger = 12;
  options.level0_slowdown_writes_trigger = options.level0_stop_writes_trigger = 1000;
  options.compaction_options_universal.min_merge_width = 6;
  options.compaction_options_universal.max_size_amplification_percent = 1000;
  return options;
}

struct Change {
  RowKey id;
  /// Null when it was erased.
  const void* row;
};

std::vector<Change> in_key_order(const Overlay& rows) {
  std::vector<Change> changes;
  changes.reserve(rows.size());
  rows.each_change([&](const RowKey& id, const Value& row) { changes.push_back({id, row.get()}); });
  std::ranges::sort(changes, {}, &Change::id);
  return changes;
}

/// Writes one sorted file. Keys must come in order.
class SnapshotFile {
 public:
  SnapshotFile(const rocksdb::Options& options, std::string path)
      : path_(std::move(path)), writer_({}, options, nullptr, false) {
    check(writer_.Open(path_), path_);
  }

  void add_index(const EventIndex& index, Position position) {
    std::vector<std::pair<Term, const std::string*>> lists;
    lists.reserve(index.lists().size());
    for (const auto& [term, list] : index.lists()) lists.emplace_back(term, &list.packed);
    std::ranges::sort(lists);
    for (const auto& [term, packed] : lists)
      put(key::numbered(key::term_prefix(term), position), *packed);
  }

  void add_rows(const std::vector<Change>& rows, Position position, const Catalogue& catalogue) {
    for (const auto& [id, row] : rows) {
      if (!catalogue.row(id.table())->churns) continue;
      const std::string living = key::keyed(key::living, id);
      check(row ? writer_.Put(living, "") : writer_.Delete(living), path_);
    }
    std::string bytes;
    for (const auto& [id, row] : rows) {
      bytes.clear();
      if (row) encode({*catalogue.row(id.table()), row}, bytes);
      put(key::row_version(id, position), bytes);
    }
  }

  void put(std::string_view name, std::string_view value) {
    check(writer_.Put(name, value), path_);
  }

  void ingest_into(rocksdb::DB& database) {
    check(writer_.Finish(), path_);
    rocksdb::IngestExternalFileOptions options;
    options.move_files = true;
    options.write_global_seqno = false;
    check(database.IngestExternalFile({path_}, options), path_);
  }

 private:
  std::string path_;
  rocksdb::SstFileWriter writer_;
};

}  // namespace

std::shared_ptr<Views> Views::open(const DataDirectory& directory, const Catalogue& catalogue) {
  const std::string parent = directory / "views";
  make_folder(parent);
  const std::string current(trimmed(read_file(parent + "/current").value_or("")));
  bool found = false;
  for (const auto& name : list_folder(parent)) {
    found |= name == current;
    if (name != current && name != "current") remove_tree(fmt::format("{}/{}", parent, name));
  }
  if (!found) return nullptr;

  auto views = std::make_shared<Views>(parent, current, true);
  std::string format;
  const auto status = views->database_->Get({}, format_key, &format);
  if (!status.IsNotFound()) check(status, views->path_);
  if (format == format_of(catalogue)) return views;
  views->in_use_ = false;
  return nullptr;
}

std::shared_ptr<Views> Views::create(const DataDirectory& directory, const Catalogue& catalogue) {
  make_folder(directory / "views");
  const auto name = fmt::format("{:016x}", random_value<std::uint64_t>());
  auto views = std::make_shared<Views>(directory / "views", name, false);
  SnapshotFile file(views->database_->GetOptions(), views->path_ + "/incoming");
  file.put(format_key, format_of(catalogue));
  file.ingest_into(*views->database_);
  return views;
}

Views::Views(std::string parent, std::string name, bool in_use)
    : parent_(std::move(parent)),
      name_(std::move(name)),
      path_(parent_ + "/" + name_),
      in_use_(in_use) {
  auto options = views_options();
  options.create_if_missing = !in_use;
  database_ = open_database(options, path_);
}

Views::~Views() {
  database_.reset();
  try {
    if (!in_use_) remove_tree(path_);
  } catch (const StoreError& error) {
    logging::write(logging::Level::warning, error.what());
  }
}

void Views::put_in_use(Views* replaced) {
  replace_file(parent_ + "/current", name_ + "\n");
  in_use_ = true;
  if (replaced) replaced->in_use_ = false;
}

void Views::write(const Bookmark& bookmark, const Overlay& rows, const EventIndex& index,
                  const Catalogue& catalogue) {
  // One sorted file, ingested: a Put for each row would cost ten times as much.
  const std::string path = path_ + "/incoming";
  // After a crash this name can still be a link to a file that the database has taken.
  remove_tree(path);
  SnapshotFile file(database_->GetOptions(), path);
  Ceilings ceilings = ceilings_at(snapshot_at(INT64_MAX).position);
  const auto changes = in_key_order(rows);
  for (const auto& [id, row] : changes) ceilings.raise_for(*catalogue.row(id.table()), id);
  file.put(key::numbered(std::string(key::ceilings), bookmark.position), ceilings.bytes());
  file.add_index(index, bookmark.position);
  file.add_rows(changes, bookmark.position, catalogue);
  file.put(key::numbered(std::string(key::snapshot), bookmark.position),
           {reinterpret_cast<const char*>(&bookmark.salt), sizeof bookmark.salt});
  file.ingest_into(*database_);
}

Bookmark Views::snapshot_at(Position position) const {
  const auto walk = walk_over(*database_, key::in_order());
  walk->SeekForPrev(key::numbered(std::string(key::snapshot), position));
  Bookmark bookmark;
  if (!is_within(*walk, key::snapshot, path_)) return bookmark;
  bookmark.position = static_cast<Position>(last_number(walk->key().ToStringView()));
  walk->value().ToStringView().copy(reinterpret_cast<char*>(&bookmark.salt), sizeof bookmark.salt);
  return bookmark;
}

Ceilings Views::ceilings_at(Position snapshot) const {
  if (snapshot == 0) return {};
  std::string bytes;
  const auto status =
      database_->Get({}, key::numbered(std::string(key::ceilings), snapshot), &bytes);
  if (status.IsNotFound()) throw Damage(fmt::format("{} lacks part of a snapshot", path_));
  check(status, path_);
  return Ceilings(bytes);
}

std::vector<IndexEntry> Views::entries(Term term, Position first, Position last, bool backwards,
                                       std::size_t limit) const {
  const std::string prefix = key::term_prefix(term);
  const auto walk = walk_over(*database_, key::in_order());
  // A list is filed under the snapshot that ends it, which may lie past `last`.
  walk->Seek(key::numbered(prefix, backwards ? last : first));
  if (backwards && !is_within(*walk, prefix, path_)) walk->SeekForPrev(key::numbered(prefix, last));

  std::vector<IndexEntry> found;
  for (; is_within(*walk, prefix, path_); backwards ? walk->Prev() : walk->Next()) {
    auto list = unpack(term.facet, walk->value().ToStringView());
    if (backwards) std::ranges::reverse(list);
    for (const IndexEntry& entry : list) {
      const bool past_the_end = backwards ? entry.position < first : entry.position > last;
      if (past_the_end || found.size() == limit) return found;
      if (entry.position >= first && entry.position <= last) found.push_back(entry);
    }
  }
  return found;
}

std::vector<Term> Views::terms(Term least, Term most) const {
  const auto walk = walk_over(*database_, key::in_order());
  std::vector<Term> found;
  for (Term next = least;; next.value = found.back().value + 1) {
    walk->Seek(key::term_prefix(next));
    if (!is_within(*walk, key::facet_prefix(least.facet), path_)) return found;
    const Term term = key::term_in(walk->key().ToStringView());
    if (term > most) return found;
    found.push_back(term);
  }
}

void Views::each_entry(Position last, const std::function<void(Term, IndexEntry)>& visit) const {
  const auto walk = walk_over(*database_, key::in_order());
  for (walk->Seek(key::index); is_within(*walk, key::index, path_); walk->Next()) {
    const Term term = key::term_in(walk->key().ToStringView());
    for (const IndexEntry& entry : unpack(term.facet, walk->value().ToStringView())) {
      if (entry.position <= last) visit(term, entry);
    }
  }
}

}  // namespace baize
