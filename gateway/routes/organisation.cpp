#include "projections/organisation/organisation.h"

#include "engine/rules/organisation/rules.h"
#include "gateway/routes/areas.h"

namespace baize::gateway {

void add_organisation_routes(Routes& table) {
  table.query("/api/v1/organisation", readers, organisation::show);
  table.command("POST", "/api/v1/venues", owners, organisation::open_venue);
  table.command("PUT", "/api/v1/venue", managers, organisation::change_venue);
}

}  // namespace baize::gateway
