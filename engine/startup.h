#pragma once

#include <functional>
#include <memory>
#include <string>

#include "engine/engine.h"
#include "schemas/organisation.h"
#include "schemas/organisation_api.h"

namespace baize {

/// Creates a store at a vacant path: an organisation with one venue. It counts as a store only
/// once `furnish` has returned.
Outcome<void> create_store(const std::string& path, const organisation::Found& found,
                           const std::function<void(const DataDirectory&)>& furnish = {});

/// Makes a copy of some books, in a directory that is being created, into books of their own.
organisation::Forked record_fork(const DataDirectory& directory, const Engine::Options& options);

/// Resumes the log, and gives the rows of all of it. Views that are missing, damaged, in another
/// format or of another log are rebuilt. Views that are ahead of the log are evidence of lost
/// history, and throw Damage. On a full disk, what the views lack is replayed into memory alone.
std::unique_ptr<Projection> open_projection(const DataDirectory& directory, Log& log,
                                            const Engine::Options& options, bool is_full);

/// No later event may be recorded before this.
Instant time_left_by(const Log& log, const Catalogue& catalogue, const RowSource& rows);
Clock open_clock(const DataDirectory& directory, const RowSource& rows, Instant floor);

/// Throws Damage when the key file is another store's, or older than the log.
void check_keys(const DataDirectory& directory, const Catalogue& catalogue, const RowSource& rows,
                const Secrets& keys);

}  // namespace baize
