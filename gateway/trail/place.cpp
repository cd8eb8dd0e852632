#include "gateway/trail/place.h"

#include <array>
#include <span>

namespace baize::gateway {
namespace {

/// What a User-Agent holds, and what that means. Each browser also claims to be those after it.
using Sign = std::pair<std::string_view, std::string_view>;

constexpr std::array browsers{Sign{"Edg", "Edge"},       Sign{"Firefox/", "Firefox"},
                              Sign{"FxiOS/", "Firefox"}, Sign{"Chrome/", "Chrome"},
                              Sign{"CriOS/", "Chrome"},  Sign{"Safari/", "Safari"}};
constexpr std::array systems{Sign{"Android", "Android"}, Sign{"iPhone", "iPhone"},
                             Sign{"iPad", "iPad"},       Sign{"Windows", "Windows"},
                             Sign{"Macintosh", "macOS"}, Sign{"CrOS", "ChromeOS"},
                             Sign{"Linux", "Linux"}};

/// An IPv6 address that ends in an IPv4 one.
constexpr std::size_t longest_address = 45;

std::string first_of(std::span<const Sign> signs, std::string_view agent) {
  for (const auto& [sign, meaning] : signs) {
    if (agent.find(sign) != std::string_view::npos) return std::string(meaning);
  }
  return "";
}

}  // namespace

audit::Place place_of(const Request& request) {
  if (request.is_console) return {"", "command line"};
  const bool is_address =
      request.address.size() <= longest_address &&
      request.address.find_first_not_of("0123456789abcdefABCDEF.:") == std::string_view::npos;
  const std::string browser = first_of(browsers, request.user_agent);
  const std::string system = first_of(systems, request.user_agent);
  return {std::string(is_address ? request.address : ""),
          browser.empty() ? "API" : browser + (system.empty() ? "" : " on " + system)};
}

}  // namespace baize::gateway
