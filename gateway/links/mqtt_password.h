#pragma once

// A broker's password is kept with the address that it was given for. Otherwise whoever may change
// the address could have the password sent to a machine of their own.

#include <string>
#include <string_view>

#include "engine/directory.h"
#include "schemas/lights.h"

namespace baize::gateway::mqtt {

void keep_password(const DataDirectory& directory, VenueId venue, const lights::Address& address,
                   std::string_view password);
/// Empty when there is none for this address.
std::string password_for(const DataDirectory& directory, VenueId venue,
                         const lights::Address& address);

}  // namespace baize::gateway::mqtt
