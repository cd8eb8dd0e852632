#include "gateway/links/mqtt_password.h"

#include <fmt/core.h>

#include "events/json_writer.h"
#include "gateway/links/vault.h"

namespace baize::gateway::mqtt {
namespace {

std::string service_of(VenueId venue) { return "mqtt-" + to_text(venue); }

std::string heading_for(const lights::Address& address) {
  return fmt::format("{} {} {} {}\n", address.tls ? "mqtts" : "mqtt", address.host, address.port,
                     json_string(address.user));
}

}  // namespace

void keep_password(const DataDirectory& directory, VenueId venue, const lights::Address& address,
                   std::string_view password) {
  gateway::keep_password(directory, service_of(venue), heading_for(address).append(password));
}

std::string password_for(const DataDirectory& directory, VenueId venue,
                         const lights::Address& address) {
  const std::string kept = gateway::password_for(directory, service_of(venue));
  const std::string heading = heading_for(address);
  return kept.starts_with(heading) ? kept.substr(heading.size()) : "";
}

}  // namespace baize::gateway::mqtt
