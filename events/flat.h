#pragma once

// Generated structs to ordinary FlatBuffers and back.

#include <string>
#include <string_view>

#include "events/type.h"

namespace baize {

/// Replaces the contents of `bytes`. The same value always gives the same bytes in one release.
void encode(Ref value, std::string& bytes);
std::string encode(Ref value);

/// Overwrites every field of `object`, so that one object can be used again and again.
/// Throws Damage when the bytes are not a sound value of the type.
void decode(std::string_view bytes, const Type& type, void* object);

Value decode(std::string_view bytes, const Type& type);

template <class Struct>
Struct decode(std::string_view bytes) {
  Struct value;
  decode(bytes, Struct::schema, &value);
  return value;
}

}  // namespace baize
