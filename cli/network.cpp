#include "cli/network.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <qrencode.h>

#include <algorithm>
#include <array>
#include <memory>

#include "cli/commands.h"
#include "cli/terminal.h"
#include "events/text.h"

namespace baize::cli {
namespace {

/// Bridges and tunnels, which no phone in the house can reach.
bool is_virtual(std::string_view name) {
  constexpr std::array prefixes{"docker", "br-", "virbr", "veth", "tun", "wg", "tailscale"};
  return std::ranges::any_of(prefixes,
                             [&](const char* prefix) { return name.starts_with(prefix); });
}

}  // namespace

std::optional<std::string> lan_address() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner(first, freeifaddrs);
  for (const ifaddrs* entry = first; entry; entry = entry->ifa_next) {
    const bool working = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!working || !entry->ifa_addr || entry->ifa_addr->sa_family != AF_INET ||
        is_virtual(entry->ifa_name))
      continue;
    std::array<char, INET_ADDRSTRLEN> text{};
    return inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(entry->ifa_addr)->sin_addr,
                     text.data(), text.size());
  }
  return std::nullopt;
}

void say_qr_code(const std::string& text) {
  const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
      QRcode_encodeString(text.c_str(), 0, QR_ECLEVEL_L, QR_MODE_8, 1), QRcode_free);
  if (!code) return;
  const int width = code->width;
  const auto is_dark = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < width && (code->data[(y * width) + x] & 1) != 0;
  };
  // Light is drawn and dark is left, for the usual dark terminal. Phones read either way round.
  constexpr std::array blocks{"█", "▀", "▄", " "};
  constexpr int margin = 2;
  for (int y = -margin; y < width + margin; y += 2) {
    std::string line;
    for (int x = -margin; x < width + margin; ++x)
      line += blocks.at((is_dark(x, y) ? 2 : 0) + (is_dark(x, y + 1) ? 1 : 0));
    say(line);
  }
}

std::string origin_of(const std::string& url, const std::string& setting) {
  std::string origin = lower_case(url);
  if (origin.ends_with('/')) origin.pop_back();
  const bool has_scheme = origin.starts_with("http://") || origin.starts_with("https://");
  const std::string host = has_scheme ? origin.substr(origin.find("//") + 2) : "";
  if (host.empty() || host.find_first_of("/?#@ ") != std::string::npos ||
      has_control_characters(host)) {
    throw Failure(Exit::refused,
                  setting + " must be a scheme and a host, such as https://poker.example.com");
  }
  return origin;
}

}  // namespace baize::cli
