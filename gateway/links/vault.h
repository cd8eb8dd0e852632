#pragma once

// The passwords that the server gives to outside services. Each is a file of the data directory, so
// none is in the log, an export or a backup.

#include <string>
#include <string_view>

#include "engine/directory.h"

namespace baize::gateway {

/// `service` becomes part of a file's name. An empty password takes the place of the old one too.
void keep_password(const DataDirectory& directory, std::string_view service,
                   std::string_view password);
/// Empty when there is none.
std::string password_for(const DataDirectory& directory, std::string_view service);

}  // namespace baize::gateway
