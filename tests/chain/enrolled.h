#pragma once

#include "events/errors.h"
#include "gateway/core/database.h"
#include "tests/chain/postgres.h"

namespace baize::testing {

/// Core's database, with one key enrolled and admitted, and no worker.
struct Enrolled {
  explicit Enrolled(const VerifierKey& key = Signer(VerifierKey::Bytes{1}).verifier())
      : store(admit(key)) {}

  core::Store admit(const VerifierKey& key) {
    core::migrate(database);
    ensure(core::enrol(database, "Clubs", key).has_value(), "the key was not enrolled");
    return {1, 1, key, true};
  }

  outside_in::Postgres postgres;
  pg::Connection database{postgres.url()};
  core::Store store;
};

}  // namespace baize::testing
