#pragma once

// What an auditor checks with no data directory.

#include "cli/commands.h"
#include "replay/exports/bundle.h"

namespace baize::cli {

/// Throws Damage when it does not hold.
exports::Bundle open_bundle(const std::string& file, const std::optional<std::string>& key);

Exit verify_bundle(const Common& common, const VerifyOptions& options);
Exit verify_proof(const Common& common, const VerifyOptions& options);

}  // namespace baize::cli
