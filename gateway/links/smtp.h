#pragma once

#include <string>
#include <string_view>

#include "engine/directory.h"
#include "gateway/links/channel.h"
#include "gateway/links/settings.h"

namespace baize::gateway {

/// The directory must outlive the channel.
Channel email_channel(const LinkSettings& settings, const DataDirectory& directory);

/// A password is kept for one host and username, so that no change of settings sends it elsewhere.
void keep_relay_password(const DataDirectory& directory, const outbox::Relay& relay,
                         const Secrets& secrets, std::string_view password);
/// Empty when there is none.
std::string relay_password(const DataDirectory& directory, const outbox::Relay& relay,
                           const Secrets& secrets);

}  // namespace baize::gateway
