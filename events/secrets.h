#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "events/id.h"

namespace baize {

/// Sixteen bytes: a salt or a keyed hash.
struct Digest {
  std::uint64_t high = 0;
  std::uint64_t low = 0;

  friend constexpr auto operator<=>(Digest, Digest) = default;
  template <class State>
  friend State AbslHashValue(State state, Digest digest) {  // NOLINT(*-identifier-naming)
    return State::combine(std::move(state), digest.high, digest.low);
  }
};

/// Text about a person, encrypted under that person's key.
struct Sealed {
  std::string bytes;

  bool operator==(const Sealed&) const = default;
};

/// Whose key it is under.
inline AnyId person_of(const Sealed& sealed) {
  AnyId person;
  sealed.bytes.copy(reinterpret_cast<char*>(&person.bits), sizeof person.bits);
  return person;
}

/// What is shown in place of a name whose key has been destroyed.
inline constexpr std::string_view erased_name = "Erased Member";

/// Reads and matches personal text. Safe from any thread.
class Secrets {
 public:
  virtual ~Secrets() = default;

  /// Nothing when the person has been erased. Throws Damage when their key is simply missing.
  [[nodiscard]] virtual std::optional<std::string> open(const Sealed& sealed) const = 0;

  /// A keyed hash, for finding a value without storing it. Purposes never collide.
  [[nodiscard]] virtual Digest digest(std::string_view purpose, std::string_view text) const = 0;

  [[nodiscard]] std::string name(const Sealed& sealed) const {
    return open(sealed).value_or(std::string(erased_name));
  }
};

/// Writes personal text.
class Sealer : public Secrets {
 public:
  /// Makes the person's key if this is the first thing said of them.
  virtual Sealed seal(AnyId person, std::string_view text) = 0;
};

}  // namespace baize
