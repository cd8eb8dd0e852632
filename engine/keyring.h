#pragma once

#include <absl/container/flat_hash_map.h>

#include <array>
#include <mutex>
#include <string>
#include <vector>

#include "engine/files.h"
#include "events/secrets.h"

namespace baize {

/// A key for each person, and one for keyed hashes, in a file of fixed slots so that any one can
/// be overwritten where it lies. Safe from any thread.
class Keyring final : public Sealer {
 public:
  enum class Use : std::uint8_t { writing, reading };

  static void create(const std::string& path);
  /// Throws Damage when the file is missing or its first slot is unsound.
  explicit Keyring(const std::string& path, Use use = Use::writing);

  [[nodiscard]] std::optional<std::string> open(const Sealed& sealed) const override;
  [[nodiscard]] Digest digest(std::string_view purpose, std::string_view text) const override;
  Sealed seal(AnyId person, std::string_view text) override;

  /// Ends a transaction. The keys it made go to disk at the next sync() only if it committed;
  /// otherwise they stay in memory, so that a dry run's reply can still be shown.
  void end_transaction(bool committed);
  /// For when no reply is waiting to be shown.
  void forget_uncommitted();
  /// Must return before any event sealed with a new key is written.
  void sync();

  /// Overwrites a person's key with zeros, durably. Whatever is sealed for them afterwards can
  /// never be opened. Their erasure must be durable first.
  void destroy(AnyId person);
  [[nodiscard]] std::vector<AnyId> destroyed() const;
  /// Destroyed or not.
  [[nodiscard]] bool has_slot(AnyId person) const;

 private:
  using Key = std::array<unsigned char, 32>;
  struct Entry {
    Key key{};
    /// Where it lies in the file, once its transaction has committed.
    std::optional<std::uint64_t> offset;
  };

  void give_slot(std::uint64_t person, Entry& entry);

  std::string path_;
  File file_;
  Key digest_key_{};
  /// Held around a write to the file, and taken before `mutex_`.
  std::mutex writing_;

  mutable std::mutex mutex_;
  absl::flat_hash_map<std::uint64_t, Entry> keys_;
  std::vector<std::uint64_t> in_transaction_;
  std::vector<std::uint64_t> uncommitted_;
  /// The last slots, which end at `end_`.
  std::string unwritten_;
  std::uint64_t end_ = 0;
};

}  // namespace baize
