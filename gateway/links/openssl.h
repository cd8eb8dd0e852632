#pragma once

// OpenSSL's habits, in ours.

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace baize::gateway::openssl {

inline void must(int result) {
  if (result <= 0) throw std::runtime_error("OpenSSL failed");
}

template <class Thing>
auto owned(Thing* thing, void (*release)(Thing*)) {
  must(thing != nullptr ? 1 : 0);
  return std::unique_ptr<Thing, void (*)(Thing*)>(thing, release);
}

inline const unsigned char* in(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

inline unsigned char* out(std::string& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}

inline int size_of(std::string_view bytes) { return static_cast<int>(bytes.size()); }

}  // namespace baize::gateway::openssl
