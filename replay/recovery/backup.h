#pragma once

#include <array>
#include <functional>
#include <string>

#include "engine/engine.h"
#include "engine/store/projection.h"
#include "schemas/audit_api.h"

namespace baize {

/// What it takes to trade, besides the log and the databases of whoever serves it.
inline constexpr std::array key_files{"keys", "signing-key", "push-key", "clock"};

struct BackupPlan {
  /// A BackupSet's.
  std::string folder;
  /// All of them, unless told.
  std::optional<std::size_t> keep;
  /// Copies the gateway's databases into a backup's folder. It is called on a worker.
  std::function<void(const std::string& folder)> add_companions;
};

/// Copies the log and then everything else, opens and verifies the copy, and only then counts it
/// as a backup. The engine may be running. The older backups lose every key that has been
/// destroyed.
audit::Report back_up(const DataDirectory& directory, const Archive& archive,
                      const BackupPlan& plan, const Progress& progress);

/// Destroys in a key file those of these people that it has.
void destroy_keys(const std::string& file, const std::vector<AnyId>& people);

}  // namespace baize
