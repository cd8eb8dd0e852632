#pragma once

#include "cli/commands.h"

namespace baize::cli {

/// Where a server listens unless told.
inline constexpr auto usual_url = "http://127.0.0.1:8080";

/// Asks for one, and ends the command unless a server would take it.
std::string sound_password(const UserOptions& options);
/// What `--expires` says, with 0 for never.
std::optional<std::int64_t> days_to_last(const TokenOptions& options);

}  // namespace baize::cli
