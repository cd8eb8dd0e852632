#pragma once

#include "engine/directory.h"
#include "gateway/links/channel.h"
#include "gateway/links/settings.h"

namespace baize::gateway {

/// RFC 8030. The directory must outlive it.
Channel push_channel(LinkSettings settings, const DataDirectory& directory);

/// The origin of an endpoint that the server may post to. A player chooses the endpoint, and could
/// otherwise have the server knock on any door inside the venue's network.
std::optional<std::string> push_service_of(std::string_view endpoint, const LinkSettings& settings);

}  // namespace baize::gateway
