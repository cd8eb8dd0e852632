#include "gateway/core/database.h"

#include <fmt/core.h>

#include <array>

#include "engine/machine/random.h"
#include "events/errors.h"
#include "gateway/core/directory.h"
#include "gateway/sync/wire.h"

namespace baize::core {
namespace {

/// One that has been released is never changed.
constexpr std::array migrations{
#include "gateway/core/migrations/migrations.h"
};

constexpr std::int64_t most_calls_a_second = 250;

Store store_in(const pg::Row& row) {
  return {row["id"].integer(), row["organisation_id"].integer(),
          VerifierKey::parse(row["key"].view()).value(), !row["profile"].is_null()};
}

}  // namespace

Signer migrate(pg::Connection& database) {
  pg::Transaction transaction(database);
  database.script(R"(
    SELECT pg_advisory_xact_lock(hashtext('baize migrations'));
    CREATE SCHEMA IF NOT EXISTS baize_core;
    CREATE TABLE IF NOT EXISTS baize_core.settings (version integer NOT NULL, seed bytea NOT NULL))");
  const auto seed = random_value<VerifierKey::Bytes>();
  database.run(
      "INSERT INTO baize_core.settings SELECT 0, $1 WHERE NOT EXISTS (SELECT FROM "
      "baize_core.settings)",
      pg::Bytes{merkle::bytes_of(seed)});
  const pg::Row settings = database.get("SELECT version, seed FROM baize_core.settings");
  const std::int32_t known = migrations.size();
  std::int32_t version = settings["version"].integer();
  if (version > known) {
    throw StoreError(
        fmt::format("the database has had {} migrations, and this release knows {}. Upgrade Baize",
                    version, known));
  }
  while (version < known) {
    database.script(migrations.at(version));
    database.run("UPDATE baize_core.settings SET version = $1", ++version);
  }
  transaction.commit();
  return Signer(merkle::hash_from(settings["seed"].view()).value());
}

std::optional<Store> find_store(pg::Connection& database, const std::string& handle) {
  // It comes from a subject, which anyone may have made up.
  if (handle.find_first_not_of("0123456789abcdef") != std::string::npos) return std::nullopt;
  const auto row = database.find(
      "SELECT id, organisation_id, key, profile FROM baize_core.stores "
      "WHERE handle = $1 AND NOT is_retired",
      handle);
  return row ? std::optional(store_in(*row)) : std::nullopt;
}

Store get_store(pg::Connection& database, StoreId id) {
  return store_in(database.get(
      "SELECT id, organisation_id, key, profile FROM baize_core.stores WHERE id = $1", id));
}

std::vector<Store> stores_of(pg::Connection& database, OrganisationId organisation) {
  std::vector<Store> stores;
  for (const pg::Row& row :
       database.run("SELECT id, organisation_id, key, profile FROM baize_core.stores "
                    "WHERE organisation_id = $1 ORDER BY id",
                    organisation))
    stores.push_back(store_in(row));
  return stores;
}

std::vector<OrganisationId> all_organisations(pg::Connection& database) {
  std::vector<OrganisationId> ids;
  for (const pg::Row& row : database.run("SELECT id FROM baize_core.organisations ORDER BY id"))
    ids.push_back(row["id"].integer());
  return ids;
}

Outcome<OrganisationId> find_organisation(pg::Connection& database, const std::string& name) {
  const auto row = database.find("SELECT id FROM baize_core.organisations WHERE name = $1", name);
  if (!row) {
    return refuse(Refusal::not_found, {.field = "org"},
                  "There is no organisation " + name + ". Enrolling its first venue makes it.");
  }
  return (*row)["id"].integer();
}

Outcome<void> enrol(pg::Connection& database, const std::string& organisation,
                    const VerifierKey& key) {
  if (!Signer(random_value<VerifierKey::Bytes>()).agree_with(key))
    return invalid("key", Cause::not_allowed);
  pg::Transaction transaction(database);
  database.run("INSERT INTO baize_core.organisations (name) VALUES ($1) ON CONFLICT DO NOTHING",
               organisation);
  const auto store = database.find(R"(
    INSERT INTO baize_core.stores AS was (organisation_id, key, handle) VALUES ($1, $2, $3)
    ON CONFLICT (handle) DO UPDATE SET is_retired = false
      WHERE was.organisation_id = $1 AND was.key = $2
    RETURNING id)",
                                   find_organisation(database, organisation).value(), key.text(),
                                   sync::handle_of(key));
  if (!store) {
    return refuse(Refusal::invalid_request, {.field = "key", .cause = Cause::not_allowed},
                  "That key is enrolled with another organisation.");
  }
  database.run("INSERT INTO baize_core.logs (store_id) VALUES ($1) ON CONFLICT DO NOTHING",
               (*store)["id"].integer());
  transaction.commit();
  return {};
}

Outcome<void> retire(pg::Connection& database, const VerifierKey& key) {
  pg::Transaction transaction(database);
  const auto store =
      database.find("SELECT id, organisation_id FROM baize_core.stores WHERE key = $1", key.text());
  if (!store) return refuse(Refusal::not_found, {.field = "key"}, "That key is not enrolled.");
  Directory(database, (*store)["organisation_id"].integer()).retire_peers(key);
  // Without a profile it is described afresh, should it be enrolled again.
  database.run("UPDATE baize_core.stores SET is_retired = true, profile = NULL WHERE id = $1",
               (*store)["id"].integer());
  transaction.commit();
  return {};
}

Outcome<void> grant_reading(pg::Connection& database, OrganisationId organisation,
                            const std::string& role) {
  if (!database.find("SELECT 1 FROM pg_roles WHERE rolname::text = $1", role))
    return refuse(Refusal::not_found, {.field = "role"}, "PostgreSQL has no role " + role + ".");
  pg::Transaction transaction(database);
  database.script(fmt::format(
      "GRANT USAGE ON SCHEMA baize TO {0}; GRANT SELECT ON ALL TABLES IN SCHEMA baize TO {0}",
      database.quoted_name(role)));
  database.run("INSERT INTO baize.readers VALUES ($1, $2) ON CONFLICT DO NOTHING", role,
               organisation);
  transaction.commit();
  return {};
}

Duration pause_between_calls(pg::Connection& database) {
  const auto stores = database.get("SELECT max(id) FROM baize_core.stores")["max"].number();
  return std::max(seconds(1), Duration{seconds(stores).micros / most_calls_a_second});
}

}  // namespace baize::core
