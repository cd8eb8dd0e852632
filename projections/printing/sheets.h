#pragma once

#include "projections/reading.h"
#include "schemas/outbox_api.h"

namespace baize::printing {

inline constexpr Duration reset_link_life = minutes(30);

/// What a print job or an email says, with its sealed text opened. The link of a password reset
/// lacks its token, which goes at its end.
outbox::Sheet sheet_for(const Reading& at, const outbox::Letter& letter);

}  // namespace baize::printing
