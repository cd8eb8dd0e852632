#pragma once

#include <cstddef>
#include <string>

namespace baize {

/// Call before anything else from libsodium. Again is harmless.
void start_sodium();

/// Text as libsodium takes it.
inline const unsigned char* as_bytes(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

/// From the operating system, fit for keys.
void fill_random(void* out, std::size_t size);

template <class Plain>
Plain random_value() {
  Plain value{};
  fill_random(&value, sizeof value);
  return value;
}

}  // namespace baize
