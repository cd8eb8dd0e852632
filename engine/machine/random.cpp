#include "engine/machine/random.h"

#include <sodium.h>

#include <array>
#include <cstring>

#include "events/errors.h"

namespace baize {

void start_sodium() { ensure(sodium_init() >= 0, "libsodium cannot start"); }

void fill_random(void* out, std::size_t size) {
  // Every event takes a salt, so one system call is made to serve many.
  thread_local std::array<unsigned char, 4096> pool;
  thread_local std::size_t left = 0;
  ensure(size <= pool.size(), "too many random bytes at once");
  if (size > left) {
    start_sodium();
    randombytes_buf(pool.data(), left = pool.size());
  }
  left -= size;
  std::memcpy(out, &pool[left], size);
  sodium_memzero(&pool[left], size);
}

}  // namespace baize
