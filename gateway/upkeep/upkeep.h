#pragma once

#include <functional>
#include <optional>
#include <string>

#include "engine/directory.h"
#include "schemas/upkeep_api.h"

namespace baize::gateway {

/// The file `upkeep`: where backups and checkpoints go, and how each chore last went.
class Upkeep {
 public:
  /// A file that cannot be read counts as empty, which sets off the warning about backups.
  explicit Upkeep(const DataDirectory& directory);

  [[nodiscard]] const upkeep::Record& record() const { return record_; }
  /// Throws StoreError, and then nothing has changed.
  void set(const upkeep::Settings& settings);

  /// With `error` when it went badly. What cannot be written down is still known until a restart.
  void note(upkeep::Chore upkeep::Record::* chore, Position position,
            const std::optional<std::string>& error,
            const std::function<void(upkeep::Record&)>& if_done = {});

 private:
  std::string path_;
  upkeep::Record record_;
};

}  // namespace baize::gateway
