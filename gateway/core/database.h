#pragma once

// Core's database as a whole: its migrations, its key, and who is enrolled in it.

#include "engine/log/notes.h"
#include "events/outcome.h"
#include "gateway/core/postgres.h"

namespace baize::core {

/// Brings the database up to this release, and gives Core's key. Several may do so at once. Throws
/// StoreError for a database of a later release.
Signer migrate(pg::Connection& database);

using OrganisationId = std::int32_t;
using StoreId = std::int32_t;

/// One data directory.
struct Store {
  StoreId id;
  OrganisationId organisation_id;
  VerifierKey key;
  /// Its codes and origins are its own.
  bool is_admitted = false;
};

/// Not one that is retired.
std::optional<Store> find_store(pg::Connection& database, const std::string& handle);
Store get_store(pg::Connection& database, StoreId id);
std::vector<Store> stores_of(pg::Connection& database, OrganisationId organisation);

std::vector<OrganisationId> all_organisations(pg::Connection& database);
Outcome<OrganisationId> find_organisation(pg::Connection& database, const std::string& name);
/// Founds the organisation if it is new. Again is harmless, and brings back one that was retired.
Outcome<void> enrol(pg::Connection& database, const std::string& organisation,
                    const VerifierKey& key);
/// Its history stays. It is no longer heard, and no erasure waits for it.
Outcome<void> retire(pg::Connection& database, const VerifierKey& key);
/// Lets a PostgreSQL role read one organisation's rows of the `baize` schema.
Outcome<void> grant_reading(pg::Connection& database, OrganisationId organisation,
                            const std::string& role);

/// How long its venues wait between calls, which is longer the more Core has.
Duration pause_between_calls(pg::Connection& database);
/// One that has been silent for longer is offline.
inline Duration longest_silence(Duration pause) { return pause + pause + seconds(4); }

}  // namespace baize::core
