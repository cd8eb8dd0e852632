#pragma once

#include <string>

#include "cli/commands.h"
#include "gateway/transport/server.h"

namespace baize::cli {

/// Serves the wizard until the directory has books, and leaves its socket in `listening` for their
/// server. False when a signal came first.
bool serve_wizard(const std::string& data, const ServeOptions& options,
                  gateway::ServerOptions& listening);

/// Removes what is only for a directory without books: the wizard's folder, and the empty file
/// at $BAIZE_FIRST_RUN by which a service knows to pass `--setup`.
void end_first_run(const std::string& data);

}  // namespace baize::cli
