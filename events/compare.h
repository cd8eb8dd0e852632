#pragma once

#include <optional>
#include <string>

#include "events/type.h"

namespace baize {

struct Difference {
  std::string field;
  /// As JSON, with sealed text left sealed.
  std::string expected;
  std::string found;
};

/// The first field in which two structs of one type differ, by value.
std::optional<Difference> first_difference(Ref expected, Ref found);

/// What a struct says, as bytes to hash. Fields at their defaults are left out, so the bytes stay
/// the same when a later release adds a field, and they owe nothing to how FlatBuffers packs.
void append_canonical(std::string& bytes, Ref value);

}  // namespace baize
