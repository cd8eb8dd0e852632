#include "tests/bench/bare_store.h"

#include <endian.h>
#include <rocksdb/db.h>
#include <rocksdb/write_batch.h>

#include <algorithm>
#include <array>
#include <random>
#include <stdexcept>
#include <vector>

#include "engine/database.h"
#include "tests/bench/record_generated.h"

namespace baize::bench {
namespace {

void require(const rocksdb::Status& status) {
  if (!status.ok()) throw std::runtime_error("the bare store: " + status.ToString());
}

rocksdb::Slice slice_of(const void* bytes, std::size_t size) {
  return {static_cast<const char*>(bytes), size};
}

void build_record(flatbuffers::FlatBufferBuilder& builder, std::int64_t position,
                  std::int64_t amount, std::mt19937_64& random) {
  std::array<std::uint8_t, 56> noise{};
  std::ranges::generate(noise, [&] { return static_cast<std::uint8_t>(random()); });
  const std::int64_t at = 1'772'823'600'000'000 + 1000 * position;
  const std::uint64_t game = 1 + random() % 20'000;
  const std::uint64_t player = 1 + random() % 2000;
  builder.Clear();
  const auto bytes = builder.CreateVector(noise.data(), noise.size());
  builder.Finish(CreateRecord(builder, position, at, 1, 1, game, player, amount, bytes));
}

}  // namespace

BareStore::BareStore(const std::filesystem::path& folder, std::int64_t records) {
  rocksdb::Options options;
  options.create_if_missing = true;
  OpenedDatabase opened = nullptr;
  require(rocksdb::DB::Open(options, folder, &opened));
  db_ = owner_of(opened);

  std::mt19937_64 random;
  flatbuffers::FlatBufferBuilder builder;
  rocksdb::WriteBatch batch;
  for (std::int64_t position = 1; position <= records; ++position) {
    const auto amount = static_cast<std::int64_t>(500 * (1 + random() % 20));
    total_ += amount;
    build_record(builder, position, amount, random);
    const std::uint64_t key = htobe64(static_cast<std::uint64_t>(position));
    require(batch.Put(slice_of(&key, sizeof key),
                      slice_of(builder.GetBufferPointer(), builder.GetSize())));
    if (position % 10'000 == 0 || position == records) {
      require(db_->Write({}, &batch));
      batch.Clear();
    }
  }
  record_bytes_ = builder.GetSize();
  require(db_->CompactRange({}, nullptr, nullptr));
}

BareStore::~BareStore() = default;

void BareStore::scan() const {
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
  }
  require(cursor->status());
  if (total != total_) throw std::runtime_error("the bare scan did not find what was written");
}

}  // namespace baize::bench
