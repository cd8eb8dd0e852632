#include "tests/bench/baselines/bare_store.h"

#include <endian.h>
#include <rocksdb/db.h>
#include <rocksdb/write_batch.h>

#include <algorithm>
#include <array>
#include <bit>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/database.h"
#include "tests/bench/record_generated.h"

namespace baize::bench {
namespace {

void require(const rocksdb::Status& status) {
  if (!status.ok()) throw std::runtime_error("the bare store: " + status.ToString());
}

std::string record_of(std::int64_t position, std::int64_t amount, std::mt19937_64& random) {
  std::array<std::uint64_t, 7> words{};
  std::ranges::generate(words, std::ref(random));
  const auto noise = std::bit_cast<std::array<std::uint8_t, sizeof words>>(words);
  const std::int64_t at = 1'772'823'600'000'000 + 1000 * position;
  const std::uint64_t game = 1 + random() % 20'000;
  const std::uint64_t player = 1 + random() % 100'000;
  flatbuffers::FlatBufferBuilder builder;
  const auto bytes = builder.CreateVector(noise.data(), noise.size());
  builder.Finish(CreateRecord(builder, position, at, 1, 1, game, player, amount, bytes));
  return {reinterpret_cast<const char*>(builder.GetBufferPointer()), builder.GetSize()};
}

}  // namespace

BareStore::BareStore(std::filesystem::path folder) : folder_(std::move(folder)) {
  rocksdb::Options options;
  options.create_if_missing = true;
  OpenedDatabase opened = nullptr;
  require(rocksdb::DB::Open(options, folder_, &opened));
  db_ = owner_of(opened);
}

BareStore::~BareStore() {
  db_.reset();
  std::error_code left_for_the_caller;
  std::filesystem::remove_all(folder_, left_for_the_caller);
}

Seconds BareStore::append(std::int64_t records) {
  std::vector<std::string> made;
  for (std::int64_t index = 1; index <= records; ++index) {
    const auto amount = static_cast<std::int64_t>(500 * (1 + random_() % 20));
    total_ += amount;
    made.push_back(record_of(static_cast<std::int64_t>(tree_.size()) + index, amount, random_));
  }
  return time_of([&] {
    rocksdb::WriteBatch batch;
    for (const std::string& record : made) {
      tree_.append(merkle::leaf_hash(record));
      const auto key = std::bit_cast<std::array<char, 8>>(htobe64(tree_.size()));
      require(batch.Put({key.data(), key.size()}, record));
    }
    rocksdb::WriteOptions durably;
    durably.sync = true;
    require(db_->Write(durably, &batch));
  });
}

void BareStore::grow_to(std::int64_t records) {
  constexpr std::int64_t at_once = 10'000;
  for (auto left = records - static_cast<std::int64_t>(tree_.size()); left > 0; left -= at_once) {
    append(std::min(left, at_once));
  }
  require(db_->CompactRange({}, nullptr, nullptr));
}

template <class Visit>
void BareStore::each_record(Visit visit) const {
  rocksdb::ReadOptions once;
  once.fill_cache = false;
  const std::unique_ptr<rocksdb::Iterator> cursor{db_->NewIterator(once)};
  // RocksDB's values are misaligned, and FlatBuffers reads in place.
  std::vector<std::uint8_t> aligned;
  std::int64_t total = 0;
  for (cursor->SeekToFirst(); cursor->Valid(); cursor->Next()) {
    const rocksdb::Slice value = cursor->value();
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(value.data());
    aligned.assign(bytes, bytes + value.size());
    flatbuffers::Verifier verifier{aligned.data(), aligned.size()};
    if (!VerifyRecordBuffer(verifier)) throw std::runtime_error("a bare record is damaged");
    total += GetRecord(aligned.data())->amount();
    visit(value.ToStringView());
  }
  require(cursor->status());
  if (total != total_) throw std::runtime_error("the bare scan did not find what was written");
}

void BareStore::scan() const {
  each_record([](std::string_view) {});
}

void BareStore::scan_and_hash() const {
  merkle::Frontier tree;
  each_record([&](std::string_view record) { tree.append(merkle::leaf_hash(record)); });
  if (tree.root() != tree_.root()) throw std::runtime_error("the bare scan found another root");
}

}  // namespace baize::bench
