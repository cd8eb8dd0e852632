#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/log/reader.h"
#include "events/postings.h"

namespace baize {

/// A way to look events up.
enum class Facet : std::uint8_t {
  kind,
  actor,
  about,     ///< An id that the event names.
  day,       ///< The business day.
  utc_date,  ///< Of when it happened, for ranges of time.
  request,   ///< A bucket of idempotency keys.
  account,   ///< One that it posts to, or with no holder a whole ledger.
};

/// The events that have this value of this facet.
struct Term {
  Facet facet;
  std::uint64_t value;

  static Term of(Facet facet, Day day) {
    return {facet, static_cast<std::uint64_t>(std::int64_t{day.number} - INT32_MIN)};
  }

  /// Two accounts may share a term, so what is found under it has to be checked.
  static Term of(Account account) {
    constexpr std::uint64_t spread = 0x9e37'79b9'7f4a'7c15;
    return {Facet::account,
            account.holder.bits + (static_cast<std::uint64_t>(account.ledger) * spread)};
  }

  friend auto operator<=>(Term, Term) = default;
  template <class State>
  friend State AbslHashValue(State state, Term term) {  // NOLINT(*-identifier-naming)
    return State::combine(std::move(state), term.facet, term.value);
  }
};

/// Idempotency keys are filed in buckets, each entry with a tag: more bits of the key.
inline constexpr int request_bucket_bits = 10;
inline std::uint64_t bucket_of(Digest key) { return key.high >> (64 - request_bucket_bits); }
inline std::uint32_t tag_of(Digest key) { return static_cast<std::uint32_t>(key.high); }

struct IndexEntry {
  Position position = 0;
  std::uint32_t tag = 0;
};

/// Reads one packed list. Throws Damage when it is cut short.
std::vector<IndexEntry> unpack(Facet facet, std::string_view packed);

/// The index of the events between two snapshots: one packed list of positions for each term.
class EventIndex {
 public:
  struct List {
    std::string packed;
    Position last = 0;
  };

  void add(const Event& event);
  /// Adds the positions that may hold an idempotency key.
  void find_request(Digest key, std::vector<Position>& candidates) const;

  [[nodiscard]] const absl::flat_hash_map<Term, List>& lists() const { return lists_; }

 private:
  List& file(Term term, Position position);

  absl::flat_hash_map<Term, List> lists_;
};

}  // namespace baize
