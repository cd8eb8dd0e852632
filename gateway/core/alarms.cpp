#include "gateway/core/alarms.h"

#include "engine/logging.h"

namespace baize::core {

void raise_alarm(pg::Connection& database, const Store& store, const Trouble& trouble) {
  const auto raised = database.find(R"(
    INSERT INTO baize_core.alarms (store_id, kind, origin, position, message)
    VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING id)",
                                    store.id, name_of(trouble.kind), trouble.origin,
                                    trouble.position, trouble.message);
  if (!raised) return;
  logging::write(logging::Level::error, "alarm",
                 {{"kind", name_of(trouble.kind)},
                  {"key", store.key.name()},
                  {"position", trouble.position},
                  {"error", trouble.message}});
}

}  // namespace baize::core
