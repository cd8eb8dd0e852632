#pragma once

// The links to this server that go out on paper and in email.

#include <optional>
#include <string_view>

#include "gateway/site.h"
#include "schemas/outbox_api.h"

namespace baize::gateway {

/// Puts the server's own URL before each link. A password reset gets its token here, which is
/// therefore never in the books.
void complete_links(Site& site, outbox::Parcel& parcel);

/// Whose password the token may set, if it is that of a reset and is still good.
std::optional<ActorId> user_to_reset(const Site& site, std::string_view token);

}  // namespace baize::gateway
