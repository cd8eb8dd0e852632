#pragma once

#include <cstddef>
#include <string>

namespace baize {

/// Call before anything else from libsodium. Again is harmless.
void start_sodium();

/// From the operating system, fit for keys.
void fill_random(void* out, std::size_t size);

template <class Plain>
Plain random_value() {
  Plain value{};
  fill_random(&value, sizeof value);
  return value;
}

}  // namespace baize
