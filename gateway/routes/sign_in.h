#pragma once

#include "gateway/call.h"
#include "schemas/staff_api.h"

namespace baize::gateway {

/// Sets the session cookie. `session` says whose it is, and its position is the log's when their
/// password, link or PIN was seen to be theirs. On a shared terminal it ends the session before.
Outcome<staff::Me> start_session(Call& call, staff::Credential session);

}  // namespace baize::gateway
