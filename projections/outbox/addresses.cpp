#include "projections/outbox/addresses.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "events/text.h"

namespace baize::outbox {
namespace {

using Octets = std::array<std::int64_t, 4>;

std::optional<Octets> octets_of(std::string_view host) {
  const auto parts = split(host, '.');
  Octets octets{};
  if (parts.size() != octets.size()) return std::nullopt;
  for (std::size_t place = 0; place < octets.size(); ++place) {
    const auto octet = parse_integer(parts[place]).value_or(-1);
    // Some readers take a leading zero for octal.
    if (octet < 0 || octet > 255 || std::to_string(octet) != parts[place]) return std::nullopt;
    octets.at(place) = octet;
  }
  return octets;
}

/// Runs of ASCII letters, digits and `marks`, with single dots between.
bool is_dotted(std::string_view text, std::string_view marks) {
  const auto is_allowed = [&](char each) {
    return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z') ||
           (each >= '0' && each <= '9') || marks.find(each) != std::string_view::npos;
  };
  return std::ranges::all_of(split(text, '.'), [&](std::string_view run) {
    return !run.empty() && std::ranges::all_of(run, is_allowed);
  });
}

}  // namespace

bool is_loopback(std::string_view host) {
  const auto octets = octets_of(host);
  return octets && octets->front() == 127;
}

bool is_private(std::string_view host) {
  const auto octets = octets_of(host);
  if (!octets) return false;
  const auto first = (*octets)[0];
  const auto second = (*octets)[1];
  return first == 127 || first == 10 || (first == 172 && second >= 16 && second <= 31) ||
         (first == 192 && second == 168);
}

bool is_host_name(std::string_view text) { return is_dotted(text, "-"); }

bool is_mailbox(std::string_view text) {
  const auto at = text.find('@');
  return at != std::string_view::npos && is_dotted(text.substr(0, at), "!#$%&'*+-/=?^_`{|}~") &&
         is_host_name(text.substr(at + 1));
}

}  // namespace baize::outbox
