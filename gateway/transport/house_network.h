#pragma once

#include <arpa/inet.h>

#include <array>
#include <cstdint>
#include <string>

namespace baize::gateway {

/// Whether an IPv4 address is one that the internet does not route: this machine's own, a private
/// network's (RFC 1918) or a link's (RFC 3927).
inline bool is_in_the_house(const std::string& address) {
  std::array<std::uint8_t, 4> bytes{};
  if (inet_pton(AF_INET, address.c_str(), bytes.data()) != 1) return false;
  const int first = bytes[0];
  const int second = bytes[1];
  return first == 127 || first == 10 || (first == 172 && second >= 16 && second <= 31) ||
         (first == 192 && second == 168) || (first == 169 && second == 254);
}

}  // namespace baize::gateway
