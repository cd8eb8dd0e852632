#include "engine/rules/rental/rules.h"
#include "gateway/routes/areas.h"
#include "projections/rental/rentals.h"

namespace baize::gateway {

void add_rental_routes(Routes& table) {
  using namespace rental;
  table.query("/api/v1/rentables", readers, show_rack).live("/ws/rentables");
  table.command("POST", "/api/v1/rentables", managers, add_rentable);
  table.command("PUT", "/api/v1/rentables/{rentable_id}", managers, change_rentable);

  table.query("/api/v1/rentals", readers, list_rentals);
  table.command("POST", "/api/v1/rentals", operators, rent);
  table.command("POST", "/api/v1/rentals/{rental_id}/return", operators, rental::take_back);
  table.command("POST", "/api/v1/rentals/{rental_id}/forfeit", operators, rental::forfeit);
}

}  // namespace baize::gateway
