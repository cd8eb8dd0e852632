#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "projections/reading.h"
#include "schemas/players.h"

namespace baize::players {

/// Every player's name, folded and in order. It lives in memory only: an index on disk, even of
/// hashed prefixes, would give a name away letter by letter after its key was destroyed.
class Directory {
 public:
  /// Reads the names that have changed since the last call.
  void catch_up(const Reading& at);

  /// Players whose name holds every word of `text`: those that start with it, then those with a
  /// word that does, then the rest; each by name. With no text, everyone by name.
  [[nodiscard]] std::vector<PlayerId> search(std::string_view text, std::optional<PlayerId> after,
                                             std::size_t limit) const;

 private:
  using Entry = std::pair<std::string, PlayerId>;

  Position position_ = 0;
  std::set<Entry> by_name_;
  std::map<PlayerId, std::string> names_;
};

}  // namespace baize::players
